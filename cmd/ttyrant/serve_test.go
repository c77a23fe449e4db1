//go:build unix

package main

import (
	"bufio"
	"bytes"
	"io"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"
	"time"

	"ttyrant/app/save"
	"ttyrant/internal/must"
	"ttyrant/internal/ptytest"
	"ttyrant/internal/sshtest"
)

var sshLine = regexp.MustCompile(`ssh -p (\d+) (\w+)@127\.0\.0\.1`)

// follow joins by an ssh line.
func follow(t *testing.T, text string, options sshtest.Options) *sshtest.Guest {
	t.Helper()
	line := sshLine.FindStringSubmatch(text)
	if line == nil {
		t.Fatalf("there is no line in:\n%s", text)
	}
	options.User = line[2]
	g := sshtest.Join(t, must.Get(net.Dial("tcp", "127.0.0.1:"+line[1])), options)
	t.Cleanup(g.Close)
	return g
}

// served is a run of ttyrant serve.
type served struct {
	*exec.Cmd
	line, fingerprint string
	log               bytes.Buffer
}

func serve(t *testing.T, program, home string, args ...string) *served {
	s := &served{Cmd: exec.Command(program, append([]string{"serve", "--listen", "127.0.0.1:0"}, args...)...)}
	s.Env, s.Stderr = []string{"HOME=" + home, "XDG_DATA_HOME=" + home, "XDG_CONFIG_HOME=" + home}, &s.log
	out := bufio.NewReader(must.Get(s.StdoutPipe()))
	must.Do(t, s.Start())
	t.Cleanup(func() {
		_ = s.Process.Kill() // it has usually ended
		_ = s.Wait()
	})
	s.line, s.fingerprint = must.Get(out.ReadString('\n')), must.Get(out.ReadString('\n'))
	return s
}

func aKilledServerLosesNoEarlierSave(t *testing.T, program string) {
	home, ann := t.TempDir(), sshtest.Options{Key: sshtest.NewKey()}
	first := serve(t, program, home)
	g := follow(t, first.line, ann)
	g.WaitFor("New game")
	g.Send("\r\r\r")
	g.WaitFor("PISTOL")
	g.Enter("save 1; save 2; set fov 77", "fov 77")
	for round := range 3 {
		g.Send("`" + strings.Repeat("save 2;", 30) + "\r")
		time.Sleep(time.Duration(20+15*round) * time.Millisecond)
		must.Do(t, first.Process.Kill())
		g.Farewell()
		folders := must.Get(filepath.Glob(filepath.Join(home, "ttyrant", "server", "visitors", "*", "saves")))
		for _, slot := range []string{"1", "2"} {
			must.Get(save.Read(save.Store{Dir: folders[0]}.Slot(slot)))
		}
		again := serve(t, program, home)
		if again.fingerprint != first.fingerprint || !strings.HasPrefix(again.fingerprint, "SHA256:") {
			t.Errorf("the fingerprint %q became %q", first.fingerprint, again.fingerprint)
		}
		first, g = again, follow(t, again.line, ann)
		g.Choose("Continue")
		g.WaitFor("PISTOL")
	}
	g.Enter("set fov", "77")
}

func sigtermSavesTheServersGameAndGivesTerminalsBack(t *testing.T, program string) {
	home, ann := t.TempDir(), sshtest.Options{Key: sshtest.NewKey()}
	s := serve(t, program, home, "--mode", "coop", "--continue")
	g := follow(t, s.line, ann)
	g.WaitFor("10 / 30")
	g.Send(" ")
	g.Until("a shot", func() bool { return regexp.MustCompile(` \d / 30`).MatchString(g.Screen()) })
	must.Do(t, s.Process.Signal(syscall.SIGTERM))
	g.AssertSentAway("the server has been stopped")
	must.Do(t, s.Wait())
	if log := s.log.String(); !strings.Contains(log, "msg=came") || strings.Contains(log, sshLine.FindStringSubmatch(s.line)[2]) {
		t.Errorf("the log is:\n%s", log)
	}

	g = follow(t, serve(t, program, home, "--mode", "coop", "--continue").line, ann)
	g.WaitFor(" / 30")
	if strings.Contains(g.Screen(), "10 / 30") {
		t.Errorf("the shot is undone:\n%s", g.Screen())
	}
}

func aHostInvitesFromTheTitleKicksAndQuits(t *testing.T, program string) {
	s := ptytest.Start(t, ptytest.Options{}, program, "--graphics", "half", "--listen", "127.0.0.1:0")
	s.WaitFor("PLAY TOGETHER")
	if _, err := os.Stat(filepath.Join(s.Home, "data", "ttyrant", "server")); err == nil {
		t.Error("a server was made before it was asked for")
	}
	s.Send("s\r\r\r\r")
	s.WaitFor("SHA256:")
	line := s.Screen()
	ann, bob := follow(t, line, sshtest.Options{Key: sshtest.NewKey()}), follow(t, line, sshtest.Options{})
	bob.WaitFor("PISTOL")
	ann.WaitFor("PISTOL")
	ann.Enter("name Ann", "name Ann")
	s.WaitFor("Kick Ann")
	s.Send("\r`kick ann\r`")
	ann.AssertSentAway("the host has removed you")
	s.Send("`invite\r")
	s.WaitFor(sshLine.FindString(line))
	s.Signal(syscall.SIGTERM)
	bob.AssertSentAway("the host has ended the game")
	s.Wait()
	s.AssertRestored()
}

func TestServeAndHostNameABadFlag(t *testing.T) {
	taken := must.Get(net.Listen("tcp", "127.0.0.1:0"))
	defer taken.Close()
	for line, want := range map[string]string{
		"serve --level 2":                         "--level needs --mode",
		"serve --teams":                           "--teams needs --mode",
		"serve --continue":                        "--continue needs --mode coop",
		"serve --open --keys x":                   "--keys or --open, not both",
		"serve --keys=":                           "cannot read",
		"host --keys missing":                     "missing",
		"serve --mode coop --level nowhere":       "unknown level",
		"serve --listen " + taken.Addr().String(): "choose another address with --listen",
	} {
		var complaint strings.Builder
		command, flags, _ := strings.Cut(line, " ")
		args := append([]string{command, "--listen", taken.Addr().String()}, strings.Fields(flags)...)
		if run(args, nil, io.Discard, &complaint) == 0 || !strings.Contains(complaint.String(), want) {
			t.Errorf("%s: %s", line, complaint.String())
		}
	}
}
