package userfile_test

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"testing"
	"time"

	"ttyrant/internal/must"
	"ttyrant/internal/userfile"
)

func contents(path string) string { return string(must.Get(userfile.Read(path, 1<<10))) }

func TestWriteLeavesOnlyTheFile(t *testing.T) {
	path := filepath.Join(t.TempDir(), strings.Repeat("n", 100))
	for _, text := range []string{"first", "2nd"} {
		must.Do(t, userfile.Write(path, []byte(text)))
		if got, files := contents(path), must.Get(os.ReadDir(filepath.Dir(path))); got != text || len(files) != 1 {
			t.Errorf("it holds %q, among %v", got, files)
		}
	}
}

func TestWriteRefusesAReadOnlyFileAndAFolder(t *testing.T) {
	path := filepath.Join(t.TempDir(), "a")
	must.Do(t, os.WriteFile(path, []byte("mine"), 0o444))
	if err := userfile.Write(path, nil); !errors.Is(err, userfile.ErrReadOnly) || contents(path) != "mine" {
		t.Errorf("a read-only file: %v", err)
	}
	if err := userfile.Write(filepath.Dir(path), nil); err == nil || !strings.Contains(err.Error(), "folder") {
		t.Errorf("a folder: %v", err)
	}
}

func TestWriteOutwaitsAProgramThatHasTheFileOpen(t *testing.T) {
	path := filepath.Join(t.TempDir(), "a")
	must.Do(t, userfile.Write(path, []byte("old")))
	reader := must.Get(os.Open(path))
	time.AfterFunc(50*time.Millisecond, func() { reader.Close() })
	must.Do(t, userfile.Write(path, []byte("new")))
	if got := contents(path); got != "new" {
		t.Errorf("it holds %q", got)
	}
}

func TestChangesUnderTheLockAreAllKept(t *testing.T) {
	path := filepath.Join(t.TempDir(), "a")
	must.Do(t, userfile.Write(path, nil))
	var writers sync.WaitGroup
	for range 4 {
		writers.Go(func() {
			for range 10 {
				unlock := must.Get(userfile.Lock(path))
				err := userfile.Write(path, []byte(contents(path)+"x"))
				unlock()
				if err != nil {
					t.Error(err)
				}
			}
		})
	}
	writers.Wait()
	if got, files := len(contents(path)), must.Get(os.ReadDir(filepath.Dir(path))); got != 40 || len(files) != 1 {
		t.Errorf("%d of 40 changes were kept, among %v", got, files)
	}
}

func TestTryLockRefusesOnlyTheFileThatIsHeld(t *testing.T) {
	dir := t.TempDir()
	defer must.Get(userfile.TryLock(filepath.Join(dir, "a")))()
	defer must.Get(userfile.TryLock(filepath.Join(dir, "b")))()
	if _, err := userfile.TryLock(filepath.Join(dir, "a")); !errors.Is(err, userfile.ErrInUse) {
		t.Errorf("the second lock: %v", err)
	}
}

func TestReadNamesTheFileAndTheCause(t *testing.T) {
	dir := t.TempDir()
	large := filepath.Join(dir, "large")
	must.Do(t, userfile.Write(large, make([]byte, 1<<10+1)))
	for path, cause := range map[string]string{dir: "it is a folder, not a file", large: "it is over the limit of 1 KB"} {
		if _, err := userfile.Read(path, 1<<10); err == nil || err.Error() != "cannot read "+path+": "+cause {
			t.Errorf("%s: %v", path, err)
		}
	}
	if _, err := userfile.Read(filepath.Join(dir, "none"), 1); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("a missing file: %v", err)
	}
}

func TestTextIsTheSameHoweverItWasSaved(t *testing.T) {
	for _, saved := range []string{"é\nb\n", "é\r\nb\r\n", "é\rb\r", "\xef\xbb\xbfé\nb\r\n", "\xff\xfe\xe9\x00\r\x00\n\x00b\x00\n\x00", "\xfe\xff\x00\xe9\x00\n\x00b\x00\r"} {
		if got := userfile.Text([]byte(saved)); got != "é\nb\n" {
			t.Errorf("%q gave %q", saved, got)
		}
	}
}

func TestALongTextIsDecodedWhole(t *testing.T) {
	const lines = 500
	for mark, line := range map[string]string{"": "é😀\r\n", "\ufeff": "é😀\r\n", "\xff\xfe": "\xe9\x00\x3d\xd8\x00\xde\r\x00\n\x00"} {
		if got := userfile.Text([]byte(mark + strings.Repeat(line, lines))); got != strings.Repeat("é😀\n", lines) {
			t.Errorf("after %q: got %d bytes, beginning %.20q", mark, len(got), got)
		}
	}
}

func TestCreateNamesAFileOnlyOnceItIsWhole(t *testing.T) {
	path := filepath.Join(t.TempDir(), "run.gif")
	must.Do(t, userfile.Create(path, func(file io.Writer) error {
		if _, err := os.Stat(path); err == nil {
			t.Error("a game that was killed now would leave half a file")
		}
		_, err := io.WriteString(file, "whole")
		return err
	}))
	if got, files := contents(path), must.Get(os.ReadDir(filepath.Dir(path))); got != "whole" || len(files) != 1 {
		t.Errorf("it holds %q, among %v", got, files)
	}
}

func TestCreateKeepsAFileThatAppearsMeanwhile(t *testing.T) {
	path := filepath.Join(t.TempDir(), "run.gif")
	err := userfile.Create(path, func(io.Writer) error { return os.WriteFile(path, []byte("mine"), 0o600) })
	if err == nil || contents(path) != "mine" {
		t.Errorf("it said %v, and the file holds %q", err, contents(path))
	}
}

func TestCreateRefusesAnImpossibleNameBeforeTheWork(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows may report such a name as merely missing")
	}
	err := userfile.Create(filepath.Join(t.TempDir(), strings.Repeat("n", 300)), func(io.Writer) error {
		t.Error("it began to write")
		return nil
	})
	if err == nil {
		t.Error("it gave no error")
	}
}
