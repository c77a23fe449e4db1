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

// Create streams a new file to the disk. It replaces nothing, and the file has its name only once it is whole.
func Create(path string, fill func(io.Writer) error) error {
	if err := checkFree(path); err != nil {
		return err
	}
	target, err := locate(path)
	if err != nil {
		return blame("write", path, err)
	}
	unlock, err := TryLock(path)
	if err != nil {
		return err
	}
	defer unlock()
	partial := scratchName(target, checksum(target)+".part")
	_ = os.Remove(partial) // one that is there was left by a game that was killed
	defer os.Remove(partial)

	file, err := os.OpenFile(partial, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return blame("write", path, err)
	}
	buffered := bufio.NewWriter(file)
	if err := cmp.Or(fill(buffered), buffered.Flush(), file.Close()); err != nil {
		return err
	}
	// Another program may have taken the name meanwhile.
	if err := checkFree(path); err != nil {
		return err
	}
	return blame("write", path, patiently(func() error { return os.Rename(partial, target) }))
}

// checkFree reports a name that is taken, or that no file can have.
func checkFree(path string) error {
	_, err := os.Lstat(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	return blame("write", path, cmp.Or(err, errTaken))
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
