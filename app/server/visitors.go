package server

import (
	"crypto/sha256"
	"encoding/hex"
	"os"
	"path/filepath"
	"slices"

	gossh "golang.org/x/crypto/ssh"
)

// folderOf returns where the files of a key's owner are kept, or "" if they cannot be. It is made by their first save.
func (s *Server) folderOf(key gossh.PublicKey) string {
	if key == nil {
		return ""
	}
	digest := sha256.Sum256(key.Marshal())
	visitors, name := filepath.Join(s.config.Dir, "visitors"), hex.EncodeToString(digest[:])
	known, _ := os.ReadDir(visitors) // there is none before the first
	isNew := !slices.ContainsFunc(known, func(entry os.DirEntry) bool { return entry.Name() == name })
	if isNew && len(known) >= s.limits.Visitors {
		return ""
	}
	return filepath.Join(visitors, name)
}

// identify returns what knows a visitor again: their key, or without one their address.
// It goes into saves and recordings, so it is mixed with the host key and tells nothing elsewhere.
func (s *Server) identify(key gossh.PublicKey, c *connection) string {
	mark := []byte(c.network.String())
	if key != nil {
		mark = key.Marshal()
	}
	digest := sha256.Sum256(append(s.hostKey.PublicKey().Marshal(), mark...))
	return hex.EncodeToString(digest[:12])
}
