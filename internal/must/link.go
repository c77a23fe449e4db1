package must

import (
	"os"
	"runtime"
	"testing"
)

// Link makes a symbolic link. It skips the test on a Windows that makes none:
// Windows asks for a privilege, and Wine reports success and does nothing.
func Link(t testing.TB, target, link string) {
	t.Helper()
	err := os.Symlink(target, link)
	if err == nil {
		_, err = os.Readlink(link)
	}
	if err != nil && runtime.GOOS == "windows" {
		t.Skip("this Windows makes no symbolic links:", err)
	}
	Do(t, err)
}
