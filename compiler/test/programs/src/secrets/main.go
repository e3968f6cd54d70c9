// Runs operations that must take the same steps for any secret, each with two secrets, for ../tracer to compare.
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
	"crypto/sha3"
	"crypto/subtle"
	"math/bits"
	"os"
	"runtime"
	"runtime/debug"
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
		key, other, to := secret(which, 64), secret(0, 64), make([]byte, 64)
		return func() {
			sink = inlinedChoices(key, other) + subtle.ConstantTimeCompare(key, other) + subtle.ConstantTimeEq(int32(key[3]), 0)
			subtle.ConstantTimeCopy(which, to, key)
			subtle.XORBytes(to, key, other)
		}
	},
	// The secret is whether the padding is right, and the message.
	"rsa": func(which int) func() {
		if rsaKey == nil {
			rsaKey = must(rsa.GenerateKey(rand.Reader, 1024))
		}
		message := must(rsa.EncryptPKCS1v15(rand.Reader, &rsaKey.PublicKey, secret(which, 32)))
		message[len(message)-1] ^= byte(which)
		session := make([]byte, 32)
		return func() { must(0, rsa.DecryptPKCS1v15SessionKey(nil, rsaKey, message, session)) }
	},
	// The secret is whether the ciphertext is rejected.
	"mlkem": func(which int) func() {
		key := must(mlkem.NewDecapsulationKey768(secret(1, mlkem.SeedSize)))
		_, message := key.EncapsulationKey().Encapsulate()
		message[0] ^= byte(which)
		return func() { must(key.Decapsulate(message)) }
	},
	"ecdh": func(which int) func() {
		key, peer := must(ecdh.P256().NewPrivateKey(secret(which, 32))), must(ecdh.P256().NewPrivateKey(secret(2, 32)))
		return func() { must(key.ECDH(peer.PublicKey())) }
	},
	"p256": func(which int) func() {
		key := must(ecdsa.ParseRawPrivateKey(elliptic.P256(), secret(which, 32)))
		digest := secret(3, 32)
		return func() { must(key.Sign(nil, digest, crypto.SHA256)) }
	},
	"ed25519": func(which int) func() {
		key := ed25519.NewKeyFromSeed(secret(which, ed25519.SeedSize))
		return func() { ed25519.Sign(key, []byte("message")) }
	},
}

var rsaKey *rsa.PrivateKey

func main() {
	runtime.LockOSThread()
	debug.SetGCPercent(-1)
	for _, name := range os.Args[1:] {
		for which := range 2 {
			run := operations[name](which)
			// The first call fills tables and caches.
			run()
			begin()
			run()
			end()
		}
	}
}
