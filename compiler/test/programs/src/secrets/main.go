// Runs operations that must take the same steps for any secret, three times with each of two secrets, for ../tracer to compare.
// Build it with the tag purego.
//
// Usage: secrets OPERATION...
package main

import (
	"crypto"
	"crypto/ecdh"
	"crypto/ecdsa"
	"crypto/ed25519"
	"crypto/elliptic"
	"crypto/mlkem"
	"crypto/rand"
	"crypto/rsa"
	_ "crypto/sha256"
	"crypto/sha3"
	"crypto/subtle"
	"math/big"
	"math/bits"
	"os"
	"runtime"
	"runtime/debug"
	"slices"
	"sync"
)

//go:noinline
func begin() {}

//go:noinline
func end() {}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// secret gives bytes that differ between the two runs. The first is nearly all zeros.
func secret(which, size int) []byte {
	if which == 0 {
		return append(make([]byte, size-1), 1)
	}
	return sha3.SumSHAKE128([]byte{byte(which)}, size)
}

var sink int

//go:noinline
func inlinedChoices(key, table []byte) (result int) {
	for i, b := range key {
		bit := subtle.ConstantTimeByteEq(b&1, 1)
		result = subtle.ConstantTimeSelect(bit, int(table[i]), result)
		// A mask of the caller's own, a short `if` that stock Go makes a conditional move of, and a count of bits.
		result ^= -subtle.ConstantTimeLessOrEq(int(b), 99) & (result * 7)
		if b > 200 {
			result += 3
		}
		result += bits.Len8(b)
	}
	return result
}

// Each prepares an operation on one of the two secrets.
var operations = map[string]func(which int) func(){
	"subtle": func(which int) func() {
		all := slices.Concat(secret(which, 64), secret(0, 64), make([]byte, 64))
		key, other, to := all[:64], all[64:128], all[128:]
		return func() {
			sink = inlinedChoices(key, other) + subtle.ConstantTimeCompare(key, other) + subtle.ConstantTimeEq(int32(key[3]), 0)
			subtle.ConstantTimeCopy(which, to, key)
			subtle.XORBytes(to, key, other)
		}
	},
	// The secret is whether the padding is right, and the message.
	"rsa": func(which int) func() {
		message := must(rsa.EncryptPKCS1v15(rand.Reader, &rsaKey().PublicKey, secret(which, 32)))
		message[len(message)-1] ^= byte(which)
		session := make([]byte, 32)
		return func() { must(0, rsa.DecryptPKCS1v15SessionKey(nil, rsaKey(), message, session)) }
	},
	// The secret is whether the ciphertext is rejected.
	"mlkem": func(which int) func() {
		key, message := mlkemInputs()
		return func() {
			message[0] ^= byte(which)
			must(key.Decapsulate(message))
			message[0] ^= byte(which)
		}
	},
	"ecdh": func(which int) func() {
		key, peer := must(ecdh.P256().NewPrivateKey(secret(which, 32))), must(ecdh.P256().NewPrivateKey(secret(2, 32)))
		return func() { must(key.ECDH(peer.PublicKey())) }
	},
	"p256": func(which int) func() {
		key := must(ecdsa.ParseRawPrivateKey(elliptic.P256(), secret(4+which, 32)))
		// The signature is public, and the steps of its encoding follow its length.
		const longest = 72
		digest := secret(3, 32)
		for len(must(key.Sign(nil, digest, crypto.SHA256))) != longest {
			digest[0]++
		}
		return func() { must(key.Sign(nil, digest, crypto.SHA256)) }
	},
	"ed25519": func(which int) func() {
		key := ed25519.NewKeyFromSeed(secret(which, ed25519.SeedSize))
		return func() { ed25519.Sign(key, []byte("message")) }
	},
}

// Tests for overlap compare these with the stack, so both secrets must have them at the same addresses.
var mlkemInputs = sync.OnceValues(func() (*mlkem.DecapsulationKey768, []byte) {
	key := must(mlkem.NewDecapsulationKey768(secret(1, mlkem.SeedSize)))
	_, message := key.EncapsulationKey().Encapsulate()
	return key, message
})

// Making a key at random would take most of the trace. These are the first primes after 13 and 15 times 2^508.
var rsaKey = sync.OnceValue(func() *rsa.PrivateKey {
	prime := func(top, rest int64) *big.Int {
		return new(big.Int).Add(new(big.Int).Lsh(big.NewInt(top), 508), big.NewInt(rest))
	}
	p, q, one := prime(13, 309), prime(15, 127), big.NewInt(1)
	order := new(big.Int).Mul(new(big.Int).Sub(p, one), new(big.Int).Sub(q, one))
	key := &rsa.PrivateKey{PublicKey: rsa.PublicKey{N: new(big.Int).Mul(p, q), E: 65537}, Primes: []*big.Int{p, q}}
	key.D = new(big.Int).ModInverse(big.NewInt(int64(key.E)), order)
	key.Precompute()
	return key
})

//go:noinline
func trace(run func()) {
	begin()
	run()
	end()
}

// Tests for overlap compare addresses, so the stack must not move between two traces.
//
//go:noinline
func growStack() byte {
	var room [100_000]byte
	room[sink] = 1
	return room[len(room)-1-sink]
}

func main() {
	runtime.LockOSThread()
	debug.SetGCPercent(-1)
	growStack()
	for _, name := range os.Args[1:] {
		// In turn, so that no one change of the heap parts all runs of one secret from all of the other.
		first, second := operations[name](0), operations[name](1)
		for range 3 {
			trace(first)
			trace(second)
		}
	}
}
