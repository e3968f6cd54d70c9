// A database of mapped pages.
package bolt

import (
	"encoding/binary"
	"path/filepath"
	"testing"
	. "workloads/inputs"

	"go.etcd.io/bbolt"
)

func BenchmarkPutAndGet(b *testing.B) {
	const keys, batch = 40000, 4000
	key := func(i int) []byte { return binary.BigEndian.AppendUint64(nil, uint64(i)*0x9e3779b97f4a7c15) }
	name := []byte("numbers")
	for b.Loop() {
		db := Must(bbolt.Open(filepath.Join(b.TempDir(), "db"), 0o600, &bbolt.Options{NoSync: true, NoGrowSync: true}))
		for first := 0; first < keys; first += batch {
			Check(db.Update(func(tx *bbolt.Tx) error {
				bucket := Must(tx.CreateBucketIfNotExists(name))
				for i := first; i < first+batch; i++ {
					Check(bucket.Put(key(i), binary.BigEndian.AppendUint32(nil, uint32(i))))
				}
				return nil
			}))
		}
		Check(db.View(func(tx *bbolt.Tx) error {
			for i, bucket := 0, tx.Bucket(name); i < keys; i++ {
				Want(b, int(binary.BigEndian.Uint32(bucket.Get(key(i)))), i)
			}
			return nil
		}))
		Check(db.Close())
	}
}
