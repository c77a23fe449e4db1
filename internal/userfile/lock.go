package userfile

import (
	"errors"
	"fmt"
	"hash/crc32"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"time"

	"github.com/gofrs/flock"
)

const (
	lockPatience = 5 * time.Second
	retryDelay   = 2 * time.Millisecond
)

// ErrInUse is returned when a file's lock is held by another.
var ErrInUse = errors.New("another ttyrant is writing it")

// Lock makes other games wait while this one reads one of its own files, changes it and
// calls [Write]. It makes the file's folder if need be, and gives up after a few seconds.
func Lock(path string) (unlock func(), err error) {
	if err := MakeFolder(path); err != nil {
		return nil, err
	}
	return lock(path, lockPatience)
}

// TryLock is [Lock] for any file: it neither waits nor makes a folder.
func TryLock(path string) (unlock func(), err error) { return lock(path, 0) }

func lock(path string, patience time.Duration) (unlock func(), err error) {
	target, err := locate(path)
	if err != nil {
		return nil, blame("write", path, err)
	}
	unlock, err = acquire(scratchName(target, checksum(target)+".lock"), patience)
	return unlock, blame("write", path, err)
}

// checksum stands for a file's name, however long that is. Some file systems ignore case, so it does too.
func checksum(path string) string {
	return fmt.Sprintf("%08x", crc32.ChecksumIEEE([]byte(strings.ToLower(filepath.Base(path)))))
}

// scratchName names a hidden file beside target. Users who share a folder cannot remove each other's.
func scratchName(target, ending string) string {
	return filepath.Join(filepath.Dir(target), fmt.Sprintf(".ttyrant-%d-%s", max(os.Getuid(), 0), ending))
}

// acquire locks a file that is there only while it is held.
func acquire(path string, patience time.Duration) (unlock func(), err error) {
	deadline := time.Now().Add(patience)
	for {
		held := flock.New(path)
		var locked bool
		err := patiently(func() (err error) {
			locked, err = held.TryLock()
			return err
		})
		switch {
		case err != nil:
			return nil, err
		case locked && stillThere(held):
			return func() { release(held) }, nil
		case locked:
			_ = held.Close() // its last holder has removed it, so it locks nobody out
		case !time.Now().Before(deadline):
			return nil, ErrInUse
		default:
			time.Sleep(retryDelay)
		}
	}
}

func stillThere(held *flock.Flock) bool {
	opened, openedErr := held.Stat()
	named, namedErr := os.Stat(held.Path())
	return openedErr == nil && namedErr == nil && os.SameFile(opened, named)
}

// release ignores errors: a lock file that stays behind is used by the next holder.
func release(held *flock.Flock) {
	if runtime.GOOS == "windows" {
		_ = held.Close() // Windows removes no file that is open, here or in the next holder
	}
	_ = os.Remove(held.Path())
	_ = held.Close()
}
