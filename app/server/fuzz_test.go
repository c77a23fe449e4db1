package server_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/crypto/ssh"

	"ttyrant/app/server"
	"ttyrant/internal/must"
	"ttyrant/internal/sshtest"
)

// FuzzKeyFiles reads the same bytes as a file of keys and as the host key.
func FuzzKeyFiles(f *testing.F) {
	p := lobby(f).start()
	f.Add(must.Get(os.ReadFile(filepath.Join(p.config.Dir, "host_key"))))
	f.Add(append([]byte("# friends\r\nrestrict,command=\"a b\" "), ssh.MarshalAuthorizedKey(sshtest.NewKey().PublicKey())...))
	f.Fuzz(func(t *testing.T, data []byte) {
		config := p.config
		config.Dir = t.TempDir()
		path := filepath.Join(config.Dir, "host_key")
		must.Do(t, os.WriteFile(path, data, 0o600))
		_, keysErr := server.ByKeys(path)
		started, hostErr := server.Listen(config)
		if hostErr == nil {
			started.Shutdown(server.ErrStopped)
		}
		for _, err := range []error{keysErr, hostErr} {
			if err != nil && !strings.Contains(err.Error(), path) {
				t.Errorf("%q does not name the file", err)
			}
		}
		if string(must.Get(os.ReadFile(path))) != string(data) {
			t.Error("the file was changed")
		}
	})
}

// FuzzVisit has a visitor come to a folder in which one file holds any bytes, and send any others.
func FuzzVisit(f *testing.F) {
	files := []string{"settings.toml", "binds.cfg", "bests.json", "progress.json"}
	f.Add(uint8(0), []byte("version = 1\nfov = 70\n"), "\r\r\r\x1b[B\rw \x1b[<0;9;9M")
	f.Add(uint8(1), []byte("version 1\nbind g aboutface\n"), "`name Ann; save 2; invite\r")
	f.Add(uint8(2), []byte(`{"Version": 1}`), "\x1b[?62;4c\x1b[6;16;8t\r")
	f.Add(uint8(3), []byte(`{"Version": 1}`), "\x1b[200~a\x1b[201~")
	key := sshtest.NewKey()
	f.Fuzz(func(t *testing.T, file uint8, data []byte, typed string) {
		p := lobby(t).start()
		folder := p.folderOf(key)
		must.Do(t, os.MkdirAll(folder, 0o700))
		must.Do(t, os.WriteFile(filepath.Join(folder, files[int(file)%len(files)]), data, 0o600))
		g := p.connect(sshtest.Options{Key: key, Blind: true, Cols: 50, Rows: 16})
		g.Until("a frame", func() bool { return g.Frames.Load() > 0 || strings.Contains(p.log.String(), "msg=left") })
		g.Send(typed)
		g.Close()
		p.waitForLog("msg=left")
		// A damaged file may be logged as an error.
		if log := p.log.String(); strings.Contains(log, "panic") {
			t.Error(log)
		}
	})
}
