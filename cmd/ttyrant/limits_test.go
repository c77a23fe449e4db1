//go:build unix

package main

import (
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"ttyrant/internal/must"
	"ttyrant/internal/ptytest"
)

func pipesAndDevicesAreRefusedAsConfig(t *testing.T, program string) {
	home := t.TempDir()
	config := filepath.Join(home, "config", "ttyrant")
	must.Do(t, os.MkdirAll(config, 0o700))
	must.Do(t, syscall.Mkfifo(filepath.Join(config, "settings.toml"), 0o600))
	must.Do(t, os.Symlink("/dev/zero", filepath.Join(config, "binds.cfg")))
	s := onRange(t, program, ptytest.Options{Home: home, Cols: 250})
	s.WaitFor("settings.toml: it is a pipe or a device")
	s.WaitFor("binds.cfg: it is a pipe or a device")
}

func aHugeWindowIsClipped(t *testing.T, program string) {
	s := onRange(t, program, ptytest.Options{}, "--color", "none")
	s.ClaimSize(65535, 65535)
	s.Until("the notice", func() bool { return strings.Contains(s.Output(), "1000x300") })
	s.Send("\x03")
	if status := s.Wait(); status != 0 {
		t.Errorf("exit status %d", status)
	}
}

func aWindowWithNoSizeIsPlayedAtTheUsualOne(t *testing.T, program string) {
	s := onRange(t, program, ptytest.Options{})
	s.ClaimSize(0, 0)
	s.WaitFor("80x24 is assumed")
	s.WaitFor("PISTOL")
}

func aDumbTerminalIsRefused(t *testing.T, program string) {
	s := ptytest.Start(t, ptytest.Options{Env: []string{"TERM=dumb"}}, program, "--mute")
	s.WaitFor("TERM is dumb")
	if status := s.Wait(); status == 0 || strings.Contains(s.Output(), "\x1b") {
		t.Errorf("exit status %d after %q", status, s.Output())
	}
}
