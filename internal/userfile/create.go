package userfile

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
)

var errTaken = errors.New("it exists already; delete it or choose another name")

// Create streams a new file to the disk. It replaces nothing, and leaves nothing if fill fails.
func Create(path string, fill func(io.Writer) error) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	switch {
	case errors.Is(err, fs.ErrExist):
		return blame("write", path, errTaken)
	case errors.Is(err, fs.ErrNotExist):
		return blame("write", path, errNoFolder)
	case err != nil:
		return blame("write", path, err)
	}
	buffered := bufio.NewWriter(file)
	err = cmp.Or(fill(buffered), buffered.Flush(), file.Close())
	if err != nil {
		_ = os.Remove(path) // the first error is the one to tell
	}
	return err
}

// FreeName returns stem+ending, or if a file has that name, the first of stem_2+ending, stem_3+ending and so on that none has.
func FreeName(stem, ending string) string {
	path := stem + ending
	for n := 2; ; n++ {
		if _, err := os.Lstat(path); err != nil {
			return path
		}
		path = fmt.Sprint(stem, "_", n, ending)
	}
}
