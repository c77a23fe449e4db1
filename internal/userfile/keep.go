package userfile

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
)

// WriteKeeping is Write, but first copies a different file that is already at path, of at most
// limit bytes, to a free name: path.1, path.2 and so on. It returns that name, or "".
func WriteKeeping(path string, data []byte, limit int64) (kept string, err error) {
	if err := CheckWritable(path); err != nil {
		return "", err
	}
	old, err := Read(path, limit)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return "", Write(path, data)
	case err != nil || bytes.Equal(old, data):
		return "", err
	}
	for n := 1; kept == ""; n++ {
		name := fmt.Sprint(path, ".", n)
		if _, err := os.Lstat(name); err != nil {
			kept = name
		}
	}
	if err := Write(kept, old); err != nil {
		return "", err
	}
	return kept, Write(path, data)
}
