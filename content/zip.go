package content

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"

	"ttyrant/internal/userfile"
)

// maxZipListBytes bounds a zip's list of files. It has room for maxModFiles of the longest paths.
const maxZipListBytes = 12 << 20

// openZip reads a zip into memory, where it stays whole when the file is replaced, and needs no closing.
func openZip(path string, size int64) (fs.FS, error) {
	if size > MaxModBytes {
		return nil, errTooLarge
	}
	file, err := userfile.Open(path, MaxModBytes)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	// The list alone shows a zip to be past the limits, before any memory is spent on the rest.
	if _, err := listZip(&limitedReader{file, maxZipListBytes}, size); err != nil {
		return nil, err
	}
	data := make([]byte, size)
	if _, err := io.ReadFull(file, data); err != nil {
		return nil, err
	}
	return listZip(bytes.NewReader(data), size)
}

// limitedReader is a zip of which only so many bytes may be read.
type limitedReader struct {
	file io.ReaderAt
	left int
}

func (r *limitedReader) ReadAt(p []byte, offset int64) (int, error) {
	r.left -= len(p)
	if r.left < 0 {
		return 0, errTooManyFiles
	}
	return r.file.ReadAt(p, offset)
}

// listZip checks a zip's entries, and gives them the names that they would have once unpacked.
func listZip(data io.ReaderAt, size int64) (fs.FS, error) {
	archive, err := zip.NewReader(data, size)
	switch {
	case errors.Is(err, errTooManyFiles):
		return nil, err
	case err != nil && !errors.Is(err, zip.ErrInsecurePath):
		return nil, errors.New("this is not a zip file, or it is damaged")
	case len(archive.File) > maxModFiles:
		return nil, errTooManyFiles
	}
	var files []*zip.File
	var unpacked uint64
	for _, file := range archive.File {
		// The reader holds each file to the size that it declares.
		unpacked += min(file.UncompressedSize64, MaxModBytes+1)
		if unpacked > MaxModBytes {
			return nil, errTooLarge
		}
		file.Name = unpackedName(file)
		if file.Name == "./" {
			continue
		}
		if err := checkZipEntry(file); err != nil {
			return nil, err
		}
		files = append(files, file)
	}
	archive.File = files
	return archive, nil
}

// unpackedName returns an entry's path in UTF-8, with forward slashes. A folder's ends in one.
func unpackedName(file *zip.File) string {
	name := file.Name
	if !utf8.ValidString(name) {
		// It is the format's default, and every byte is a character in it.
		name, _ = charmap.CodePage437.NewDecoder().String(name)
	}
	name = strings.ReplaceAll(name, `\`, "/")
	cleaned := path.Clean(strings.TrimLeft(name, "/"))
	if strings.HasSuffix(name, "/") || file.Mode().IsDir() || cleaned == "." {
		return cleaned + "/"
	}
	return cleaned
}

func checkZipEntry(file *zip.File) error {
	const encrypted = 1 // a bit of the flags
	switch {
	case file.Mode()&fs.ModeSymlink != 0:
		return fmt.Errorf("%.60q is a link, which a zip may not hold", file.Name)
	case file.Flags&encrypted != 0:
		return errors.New("this zip has a password; pack it again without one")
	case file.Method != zip.Store && file.Method != zip.Deflate:
		return fmt.Errorf("%.60q is packed by a method other than Deflate; pack it again with Deflate, or unpack it", file.Name)
	}
	return checkPath(strings.TrimSuffix(file.Name, "/"), file.Name)
}
