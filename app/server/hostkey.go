package server

import (
	"cmp"
	"crypto/ed25519"
	"encoding/pem"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	gossh "golang.org/x/crypto/ssh"

	"ttyrant/internal/userfile"
)

const mostKeyBytes = 64 << 10

// loadHostKey reads the server's key, which it makes the first time. A damaged one is never replaced.
func loadHostKey(path string) (gossh.Signer, error) {
	if err := userfile.MakeFolder(path); err != nil {
		return nil, err
	}
	unlock, err := userfile.Lock(path)
	if err != nil {
		return nil, err
	}
	defer unlock()
	text, err := userfile.Read(path, mostKeyBytes)
	if errors.Is(err, fs.ErrNotExist) {
		text, err = makeHostKey(path)
	}
	if err != nil {
		return nil, err
	}
	key, err := gossh.ParsePrivateKey(text)
	if err != nil {
		return nil, fmt.Errorf("cannot read the host key %s: %w; remove it to get a new one", path, err)
	}
	return key, nil
}

func makeHostKey(path string) ([]byte, error) {
	_, key, err := ed25519.GenerateKey(nil)
	if err != nil {
		return nil, err
	}
	block, err := gossh.MarshalPrivateKey(key, "")
	if err != nil {
		return nil, err
	}
	text := pem.EncodeToMemory(block)
	file, err := os.CreateTemp(filepath.Dir(path), "host_key") // with mode 0600 from the start
	if err != nil {
		return nil, err
	}
	defer os.Remove(file.Name())
	_, err = file.Write(text)
	err = cmp.Or(err, file.Sync(), file.Close())
	if err != nil {
		return nil, err
	}
	return text, os.Rename(file.Name(), path)
}
