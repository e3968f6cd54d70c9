// An encoder and a decoder that follow tables of functions, with unsafe pointers.
package protobuf

import (
	"testing"
	. "workloads/inputs"

	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protodesc"
	"google.golang.org/protobuf/types/descriptorpb"
)

func BenchmarkRoundTrip(b *testing.B) {
	message := protodesc.ToFileDescriptorProto(descriptorpb.File_google_protobuf_descriptor_proto)
	var back descriptorpb.FileDescriptorProto
	for b.Loop() {
		for range 600 {
			Check(proto.Unmarshal(Must(proto.Marshal(message)), &back))
		}
	}
	Want(b, proto.Equal(&back, message), true)
}
