package content

import (
	"archive/zip"
	"bytes"
	"io"
	"io/fs"
	"path"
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
		return s.addTo(archive, name)
	})
	if err != nil {
		return nil, err
	}
	err = archive.Close()
	return packed.Bytes(), err
}

func (s *Source) addTo(archive *zip.Writer, name string) error {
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
