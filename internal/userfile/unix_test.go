//go:build unix

package userfile_test

import (
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"ttyrant/internal/must"
	"ttyrant/internal/userfile"
)

func TestWriteGoesThroughLinksEvenToAFileNotYetThere(t *testing.T) {
	t.Chdir(t.TempDir())
	must.Do(t, os.MkdirAll("dotfiles/game", 0o700))
	must.Do(t, os.Symlink("dotfiles/game", "config"))
	must.Do(t, os.Symlink("../real", "config/link"))
	must.Do(t, os.Symlink("config/link", "outer"))
	for _, text := range []string{"first", "second"} {
		must.Do(t, userfile.Write("outer", []byte(text)))
		if got := contents("dotfiles/real"); got != text {
			t.Errorf("the target holds %q", got)
		}
	}
	must.Do(t, os.Symlink("circle", "circle"))
	if userfile.Write("circle", nil) == nil {
		t.Error("a link to itself was replaced")
	}
}

func TestANewFileFollowsTheUmaskAndAnOldOneKeepsItsMode(t *testing.T) {
	defer syscall.Umask(syscall.Umask(0o027))
	path := filepath.Join(t.TempDir(), "a")
	for _, want := range []fs.FileMode{0o640, 0o666} {
		must.Do(t, userfile.Write(path, nil))
		if got := must.Get(os.Stat(path)).Mode(); got != want {
			t.Errorf("the mode is %v, not %v", got, want)
		}
		must.Do(t, os.Chmod(path, 0o666))
	}
}

func TestAPipeIsNeitherReadNorReplaced(t *testing.T) {
	path := filepath.Join(t.TempDir(), "pipe")
	must.Do(t, syscall.Mkfifo(path, 0o600))
	_, readErr := userfile.Read(path, 1<<10)
	for _, err := range []error{readErr, userfile.Write(path, nil)} {
		if err == nil || !strings.Contains(err.Error(), "a pipe or a device") {
			t.Errorf("it said %v", err)
		}
	}
}

func TestCreateFollowsALinkBeforeItsDotDot(t *testing.T) {
	t.Chdir(t.TempDir())
	must.Do(t, os.MkdirAll("far/inner", 0o700))
	must.Do(t, os.Mkdir("far/out", 0o700))
	must.Do(t, os.Symlink("far/inner", "link"))
	must.Do(t, userfile.Create("link/../out/run.gif", func(file io.Writer) error {
		_, err := io.WriteString(file, "whole")
		return err
	}))
	if got := contents("far/out/run.gif"); got != "whole" {
		t.Errorf("it holds %q", got)
	}
}
