package content

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
)

func openPath(path string) Source {
	s := Source{label: path, path: path}
	absolute, err := filepath.Abs(path)
	s.Mod = ModAt(absolute)
	var info fs.FileInfo
	if err == nil {
		info, err = os.Stat(absolute)
	}
	switch {
	case err != nil:
	case info.IsDir():
		s.files = &folder{absolute}
		s.readAll()
	case !info.Mode().IsRegular():
		err = errNotFile
	case hasExtension(path, ".zip"):
		s.files, err = openZip(absolute, info.Size())
		if err == nil {
			s.readAll()
		}
	case isText(filepath.Base(path)):
		err = s.readLoneFile()
	default:
		err = errors.New("a mod is a .toml file, a folder or a .zip")
	}
	if err != nil {
		s.fail(".", err)
	}
	return s
}

// readLoneFile reads a mod of one file, whose art and sound lie beside it.
func (s *Source) readLoneFile() error {
	file, err := os.Open(s.Source)
	if err != nil {
		return err
	}
	s.label, s.files = filepath.Dir(s.path), &folder{filepath.Dir(s.Source)}
	s.readOpened(filepath.Base(s.path), file)
	return nil
}

var (
	errNotFile = errors.New("this is not an ordinary file")
	errBadLink = errors.New("this link leads out of the mod, or nowhere")
)

// folder is a folder on disk as a file system that no link can lead out of.
// Unlike an os.Root it holds nothing open. Each load makes a new one, so its
// files never equal those of an earlier load, which may have changed since.
type folder struct{ path string }

// Stat implements fs.StatFS.
func (f *folder) Stat(name string) (fs.FileInfo, error) {
	root, err := os.OpenRoot(f.path)
	if err != nil {
		return nil, err
	}
	defer root.Close()
	info, err := root.Stat(name)
	if err != nil {
		if link, linkErr := root.Lstat(name); linkErr == nil && link.Mode()&fs.ModeSymlink != 0 {
			return nil, errBadLink
		}
	}
	return info, err
}

// Open implements fs.FS. It refuses pipes and devices, which could block for ever.
func (f *folder) Open(name string) (fs.File, error) {
	info, err := f.Stat(name)
	if err != nil {
		return nil, err
	}
	if !info.IsDir() && !info.Mode().IsRegular() {
		return nil, errNotFile
	}
	file, err := os.OpenInRoot(f.path, name)
	if err != nil {
		return nil, err
	}
	return file, nil
}
