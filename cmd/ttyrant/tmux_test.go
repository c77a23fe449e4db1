//go:build unix && integration

package main

import (
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"ttyrant/internal/ptytest"
)

func TestInsideTmux(t *testing.T) {
	tmux, err := exec.LookPath("tmux")
	if err != nil {
		t.Fatal(err)
	}
	program, socket := builtProgram(), filepath.Join(t.TempDir(), "tmux")
	t.Cleanup(func() { _ = exec.Command(tmux, "-S", socket, "kill-server").Run() })
	script := program + " --mute --level range; " + program + " doctor; read line"
	s := ptytest.Start(t, ptytest.Options{Rows: 50, Kitty: true}, tmux, "-u", "-S", socket, "-f", "/dev/null", "new", "/bin/sh", "-c", script)
	s.WaitFor("10 / 30")
	s.Send(" ")
	s.WaitFor("9 / 30")
	s.Send("h")
	s.WaitFor("PAUSED")
	s.Send("\x03")
	s.WaitFor("tmux passes no releases")

	const format = "#{alternate_on} #{mouse_any_flag} #{cursor_flag} #{wrap_flag} #{pane_title}"
	pane, err := exec.Command(tmux, "-S", socket, "display", "-p", format).Output()
	if err != nil || !strings.HasPrefix(string(pane), "0 0 1 1 ") || strings.Contains(string(pane), "a=q") {
		t.Errorf("%s is %s, %v", format, pane, err)
	}
}
