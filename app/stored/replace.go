package stored

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math"

	"ttyrant/internal/userfile"
)

// Previous returns the name under which the last good file at a path is kept.
func Previous(path string) string { return path + ".previous" }

// Replace puts a file of this format at path, whole or not at all. It replaces
// no other kind of file, and keeps a good one as [Previous].
func (f Format) Replace(path string, file []byte) error {
	if err := f.MayReplace(path); err != nil {
		return err
	}
	if err := f.keepPrevious(path); err != nil {
		return err
	}
	return userfile.Write(path, file)
}

func (f Format) keepPrevious(path string) error {
	old, err := userfile.Read(path, mostPacked)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err != nil {
		return err
	}
	size, damage := f.measure(bytes.NewReader(old), io.Discard)
	good := size > 0 && (damage == nil || f.OpenEnded)
	if !good {
		return nil
	}
	if err := f.MayReplace(Previous(path)); err != nil {
		return err
	}
	return userfile.Write(Previous(path), old)
}

// MayReplace returns an error if the path holds something read-only, or anything but a file of this format.
func (f Format) MayReplace(path string) error {
	if err := userfile.CheckWritable(path); err != nil {
		return err
	}
	file, err := userfile.Open(path, math.MaxInt64) // only its first line is read
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err != nil {
		return err
	}
	defer file.Close()
	if err := f.readHeader(bufio.NewReader(file)); err != nil && !errors.Is(err, ErrCutShort) {
		return fmt.Errorf("will not replace %s: %w", path, err)
	}
	return nil
}
