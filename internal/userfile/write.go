package userfile

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"time"
)

// ErrReadOnly is why a file that has been protected is not replaced.
var ErrReadOnly = errors.New("it is read-only")

var errNoFolder = errors.New("its folder does not exist")

// MakeFolder makes the folder of one of the game's own files. A path that the user types gets none, as it may be a slip.
func MakeFolder(path string) error {
	return blame("write", path, os.MkdirAll(filepath.Dir(path), 0o700))
}

// Write replaces a file whole or not at all.
// A link stays a link. An old file keeps its mode, and a new one follows the umask.
func Write(path string, data []byte) error {
	return blame("write", path, write(path, data))
}

func write(path string, data []byte) error {
	target, err := locate(path)
	if err != nil {
		return err
	}
	// The writers in a folder take turns with one temporary file, so whatever
	// lies under that name was left by a game that was killed.
	unlock, err := acquire(scratchName(target, "write.lock"), lockPatience)
	if err != nil {
		return err
	}
	defer unlock()
	temporary := scratchName(target, "write.tmp")
	_ = os.Remove(temporary) // as a rule there is none
	defer os.Remove(temporary)

	old, err := statWritable(target)
	if err != nil {
		return err
	}
	if err := create(temporary, data, old); err != nil {
		return err
	}
	return patiently(func() error { return os.Rename(temporary, target) })
}

// Append opens a file that [Write] has started, to add to it.
func Append(path string) (file *os.File, err error) {
	err = patiently(func() error {
		file, err = os.OpenFile(path, os.O_WRONLY|os.O_APPEND, 0)
		return err
	})
	return file, blame("write", path, err)
}

// CheckWritable returns the error with which [Write] would refuse what is now at path.
func CheckWritable(path string) error {
	_, err := statWritable(path)
	return blame("write", path, err)
}

// statWritable returns nil and no error where there is no file yet.
func statWritable(path string) (fs.FileInfo, error) {
	info, err := statRegular(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, nil
	case err == nil && info.Mode().Perm()&0o200 == 0:
		return nil, ErrReadOnly
	}
	return info, err
}

// create writes a new file through to the disk, with the mode of the old one, if any.
func create(path string, data []byte, old fs.FileInfo) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	if old != nil {
		_ = file.Chmod(old.Mode().Perm()) // some file systems have no modes
	}
	_, err = file.Write(data)
	return cmp.Or(err, file.Sync(), file.Close())
}

// locate follows links to where a file is or would be.
func locate(path string) (string, error) {
	const mostLinks = 40
	for range mostLinks {
		// Split, unlike Dir and Join, leaves a ".." that follows a link to the system.
		folder, name := filepath.Split(path)
		if name == "" {
			return "", errors.New("it names no file")
		}
		folder, err := filepath.EvalSymlinks(cmp.Or(folder, "."))
		if errors.Is(err, fs.ErrNotExist) {
			return "", errNoFolder
		}
		if err != nil {
			return "", err
		}
		path = filepath.Join(folder, name)
		target, notLink := os.Readlink(path)
		if notLink != nil {
			return path, nil //nolint:nilerr // the last link has been followed
		}
		path = target
		if !filepath.IsAbs(target) {
			path = folder + string(filepath.Separator) + target
		}
	}
	return "", errors.New("its links go round in a circle")
}

// patiently tries again for a moment while another program has the file open.
func patiently(try func() error) error {
	const patience = 2 * time.Second
	deadline := time.Now().Add(patience)
	for {
		err := try()
		if !isSharingError(err) || time.Now().After(deadline) {
			return err
		}
		time.Sleep(retryDelay)
	}
}
