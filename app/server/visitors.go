package server

import (
	"crypto/sha256"
	"encoding/hex"
	"os"
	"path/filepath"
	"slices"

	gossh "golang.org/x/crypto/ssh"
)

// folderOf returns where a visitor's files are kept, or "" if they cannot be. It is made by their first save. s.mu is held.
func (s *Server) folderOf(v *visit) string {
	if v.key == nil {
		return ""
	}
	visitors := filepath.Join(s.config.Dir, "visitors")
	entries, _ := os.ReadDir(visitors) // there is none before the first
	existing := map[string]bool{}
	for _, entry := range entries {
		existing[filepath.Join(visitors, entry.Name())] = true
	}
	digest := sha256.Sum256(v.key.Marshal())
	folder := filepath.Join(visitors, hex.EncodeToString(digest[:]))
	if existing[folder] || s.usesFolder(folder) {
		return folder
	}
	if len(existing) >= s.limits.Visitors || !s.claimFolder(v.site, folder, existing) {
		return ""
	}
	return folder
}

// usesFolder reports whether it is that of a visitor who is here. s.mu is held.
func (s *Server) usesFolder(folder string) bool {
	return slices.ContainsFunc(s.visits, func(v *visit) bool { return v.folder == folder })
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
