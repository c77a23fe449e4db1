// Package stored is the wrapper that saves and recordings share: one line of
// text that gives the format and its version, then a gzip stream, whose checksum
// shows any later change. A [Document] is one of the small files of JSON beside them.
package stored

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/klauspost/compress/gzip"

	"ttyrant/internal/userfile"
)

// MostBytes is the most that a file may hold once unpacked.
const MostBytes = 128 << 20

// mostPacked allows for the little that gzip adds to what it cannot shrink.
const mostPacked = MostBytes + 1<<20

var (
	// ErrCutShort is returned with as much of a file as could be read.
	ErrCutShort = errors.New("it is cut short")
	// ErrAltered is returned for a file that does not match its checksum.
	ErrAltered = errors.New("it has been altered or damaged")
	// ErrTooLarge is returned for a file that is over [MostBytes], packed or not.
	ErrTooLarge = fmt.Errorf("it unpacks to more than %d MB", MostBytes>>20)
)

// Format is one kind of file.
type Format struct {
	// Name is a noun, such as "save".
	Name    string
	Version int
	// OpenEnded is set if a file that is cut short is good as far as it goes.
	OpenEnded bool
}

func (f Format) prefix() string { return "ttyrant " + f.Name + " " }

// Write starts a file. The caller closes the writer that it returns.
func (f Format) Write(to io.Writer) (*gzip.Writer, error) {
	_, err := fmt.Fprintf(to, "%s%d\n", f.prefix(), f.Version)
	return gzip.NewWriter(to), err
}

// ReadFile is [Format.Read] for a path. Its errors leave it to the caller to name the file.
func (f Format) ReadFile(path string) ([]byte, error) {
	file, err := userfile.Open(path, mostPacked)
	if _, tooLarge := errors.AsType[userfile.TooLargeError](err); tooLarge {
		return nil, ErrTooLarge
	}
	if err != nil {
		return nil, userfile.Cause(err)
	}
	defer file.Close()
	return f.Read(file)
}

// Read returns a file's contents. It measures them first, so that a file over the limit costs next to no memory.
func (f Format) Read(from io.ReadSeeker) ([]byte, error) {
	var first head
	size, damage := f.measure(from, &first)
	if size == 0 {
		return nil, damage
	}
	if int64(len(first)) == size {
		return first, damage
	}
	if _, err := from.Seek(0, io.SeekStart); err != nil {
		return nil, err
	}
	unpacked, err := f.unpack(from)
	if err != nil {
		return nil, err
	}
	contents := make([]byte, size)
	if _, err := io.ReadFull(unpacked, contents); err != nil {
		return nil, explain(err)
	}
	return contents, damage
}

// head keeps the first megabyte that is written to it. That is all of most files, which then need unpacking only once.
type head []byte

func (h *head) Write(data []byte) (int, error) {
	const most = 1 << 20
	*h = append(*h, data[:min(len(data), most-len(*h))]...)
	return len(data), nil
}

// measure unpacks and checks a whole file, and returns the size of as much of its contents as can be trusted.
func (f Format) measure(from io.Reader, to io.Writer) (int64, error) {
	unpacked, err := f.unpack(from)
	if err != nil {
		return 0, err
	}
	size, err := io.Copy(to, io.LimitReader(unpacked, MostBytes+1))
	err = explain(err)
	switch {
	case size > MostBytes:
		return 0, ErrTooLarge
	case errors.Is(err, ErrAltered):
		return 0, err
	}
	return size, err
}

func (f Format) unpack(from io.Reader) (io.Reader, error) {
	buffered := bufio.NewReader(from)
	if err := f.readHeader(buffered); err != nil {
		return nil, err
	}
	unpacked, err := gzip.NewReader(buffered)
	return unpacked, explain(err)
}

// explain puts an error of gzip's into the user's words.
func explain(err error) error {
	switch {
	case err == nil:
		return nil
	case errors.Is(err, io.EOF), errors.Is(err, io.ErrUnexpectedEOF):
		return ErrCutShort
	}
	return ErrAltered
}

func (f Format) readHeader(from *bufio.Reader) error {
	line, err := from.ReadSlice('\n')
	number, ours := strings.CutPrefix(string(line), f.prefix())
	if errors.Is(err, io.EOF) && (ours || strings.HasPrefix(f.prefix(), string(line))) {
		return ErrCutShort
	}
	if err != nil && !errors.Is(err, io.EOF) && !errors.Is(err, bufio.ErrBufferFull) {
		return err
	}
	version, err := strconv.Atoi(strings.TrimSpace(number))
	switch {
	case !ours || err != nil || version < 1:
		return fmt.Errorf("it is not a ttyrant %s", f.Name)
	case version > f.Version:
		return fmt.Errorf("it is a version %d %s, from a newer ttyrant; this one reads up to version %d", version, f.Name, f.Version)
	}
	return nil
}
