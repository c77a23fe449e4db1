package stored

import (
	"io"
	"math"

	"ttyrant/internal/userfile"
)

// Matches reports whether a file starts as one of this format does, in any version.
func (f Format) Matches(path string) bool {
	file, err := userfile.Open(path, math.MaxInt64)
	if err != nil {
		return false
	}
	defer file.Close()
	start := make([]byte, len(f.prefix()))
	_, err = io.ReadFull(file, start)
	return err == nil && string(start) == f.prefix()
}
