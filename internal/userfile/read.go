// Package userfile reads, writes and locks the files that belong to the user.
//
// Its errors are [fs.PathError] values that name the path as it was given.
package userfile

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// TooLargeError is the limit, in bytes, that an input went past.
type TooLargeError int64

func (limit TooLargeError) Error() string {
	if limit >= 1<<20 {
		return fmt.Sprintf("it is over the limit of %d MB", limit>>20)
	}
	return fmt.Sprintf("it is over the limit of %d KB", limit>>10)
}

// Open opens a regular file of at most limit bytes. It never waits on a pipe or a device.
func Open(path string, limit int64) (*os.File, error) {
	info, err := statRegular(path)
	if err != nil {
		return nil, blame("read", path, err)
	}
	if info.Size() > limit {
		return nil, blame("read", path, TooLargeError(limit))
	}
	var file *os.File
	err = patiently(func() (err error) {
		file, err = os.Open(path)
		return err
	})
	return file, blame("read", path, err)
}

// Read returns all of a file that [Open] accepts.
func Read(path string, limit int64) ([]byte, error) {
	file, err := Open(path, limit)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	data, err := ReadAll(file, limit)
	return data, blame("read", path, err)
}

// ReadAll reads a stream to its end, or fails with a [TooLargeError].
func ReadAll(from io.Reader, limit int64) ([]byte, error) {
	var data bytes.Buffer
	if file, isFile := from.(fs.File); isFile {
		if info, err := file.Stat(); err == nil {
			data.Grow(int(min(max(info.Size(), 0), limit)) + bytes.MinRead)
		}
	}
	size, err := data.ReadFrom(io.LimitReader(from, limit+1))
	if size > limit {
		return nil, TooLargeError(limit)
	}
	return data.Bytes(), err
}

// Text decodes a file as editors save it: UTF-8, or UTF-16 with a byte-order
// mark. Every line end becomes "\n". Unmarked bytes that are not UTF-8 stay as they are.
func Text(data []byte) string {
	text, _, _ := transform.String(unicode.BOMOverride(transform.Nop), string(data)) // these decoders replace what is malformed
	return strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", "\n"), "\r", "\n")
}

func statRegular(path string) (fs.FileInfo, error) {
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return nil, err
	case info.IsDir():
		return nil, errors.New("it is a folder, not a file")
	case !info.Mode().IsRegular():
		return nil, errors.New("it is a pipe or a device, not a file")
	}
	return info, nil
}

// blame puts an error down to the user's path, not to a link's target or a temporary file.
func blame(verb, path string, err error) error {
	if err == nil {
		return nil
	}
	return &fs.PathError{Op: "cannot " + verb, Path: path, Err: Cause(err)}
}

// Cause returns an error without its path, for a caller that names the file itself.
func Cause(err error) error {
	if pathError, ok := errors.AsType[*fs.PathError](err); ok {
		return pathError.Err
	}
	if linkError, ok := errors.AsType[*os.LinkError](err); ok {
		return linkError.Err
	}
	return err
}
