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

	"ttyrant/internal/userfile"
)

// Zip packs every file of a mod that was read from a folder, but for the hidden ones. The same files give the same bytes.
func (s *Source) Zip() ([]byte, error) {
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	err := fs.WalkDir(s.files, ".", func(name string, entry fs.DirEntry, err error) error {
		hidden := name != "." && ignored(path.Base(name))
		switch {
		case err != nil:
			return err
		case hidden && entry.IsDir():
			return fs.SkipDir
		case hidden || entry.IsDir():
			return nil
		}
		if err := s.addTo(archive, name); err != nil {
			return fmt.Errorf("%s: %w", s.fileName(name), userfile.Cause(err))
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	if err := archive.Close(); err != nil {
		return nil, err
	}
	if _, err := listZip(bytes.NewReader(packed.Bytes()), int64(packed.Len())); err != nil {
		return nil, fmt.Errorf("the game could not load the zip of %s: %w", s.label, err)
	}
	return packed.Bytes(), nil
}

func (s *Source) addTo(archive *zip.Writer, name string) error {
	if strings.Contains(name, `\`) {
		return errors.New("a zip takes a backslash for a folder; rename the file")
	}
	file, err := s.files.Open(name)
	if err != nil {
		return err
	}
	defer file.Close()
	entry, err := archive.Create(name)
	if err != nil {
		return err
	}
	_, err = io.Copy(entry, file)
	return err
}
