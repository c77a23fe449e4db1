package stored

import (
	"io"
	"os"
)

// Matches reports whether a file starts as one of this format does, in any version.
func (f Format) Matches(path string) bool {
	info, err := os.Stat(path)
	if err != nil || !info.Mode().IsRegular() {
		return false
	}
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer file.Close()
	start := make([]byte, len(f.prefix()))
	_, err = io.ReadFull(file, start)
	return err == nil && string(start) == f.prefix()
}
