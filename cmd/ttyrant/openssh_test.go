//go:build integration && unix

package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"

	"ttyrant/internal/must"
	"ttyrant/internal/ptytest"
)

const corridors = `
[campaign.short]
levels = ["first", "second"]
[level.first]
name = "First steps"
map = """
#########
#.......#
#>.....X#
#.......#
#########
"""
[level.second]
name = "Second wind"
map = """
#########
#.......#
#>.....X#
#.......#
#########
"""
`

// openSSH returns the arguments that follow an ssh line, with a new key or none, and nothing of the user's.
func openSSH(t *testing.T, text string, withKey bool) []string {
	dir := t.TempDir()
	key := filepath.Join(dir, "key")
	if withKey {
		must.Do(t, exec.Command("ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", key).Run())
	}
	args := []string{"-F", "/dev/null"}
	for _, option := range []string{
		"UserKnownHostsFile=" + filepath.Join(dir, "known"), "GlobalKnownHostsFile=/dev/null", "StrictHostKeyChecking=accept-new",
		"IdentityAgent=none", "IdentitiesOnly=yes", "IdentityFile=" + key,
	} {
		args = append(args, "-o", option)
	}
	return append(args, strings.Fields(sshLine.FindString(text))[1:]...)
}

// sshClients are the ssh on the PATH, and any others that TTYRANT_SSH lists.
func sshClients() []string {
	return append([]string{must.Get(exec.LookPath("ssh"))}, filepath.SplitList(os.Getenv("TTYRANT_SSH"))...)
}

func TestOpenSSHGuestsFinishALevelWithTheHost(t *testing.T) {
	program, mod := builtProgram(), filepath.Join(t.TempDir(), "short.toml")
	must.Do(t, os.WriteFile(mod, []byte(corridors), 0o600))
	owner := ptytest.Start(t, ptytest.Options{}, program, "host", "--listen", "127.0.0.1:0", "--mod", mod)
	owner.WaitFor("SHA256:")
	line, clients := owner.Screen(), sshClients()
	owner.Send("\r")
	var guests []*ptytest.Session
	for i, client := range []string{clients[0], clients[len(clients)-1]} {
		g := ptytest.Start(t, ptytest.Options{}, client, openSSH(t, line, i == 1)...)
		g.WaitFor("PISTOL")
		guests = append(guests, g)
	}
	guests[1].Send("thello\r")
	guests[0].WaitFor("Player 3: hello")
	guests[1].Resize(100, 30)
	guests[1].Until("a larger frame", func() bool {
		above, _, found := strings.Cut(guests[1].Screen(), "PISTOL")
		return found && strings.Count(above, "\n") > 24
	})
	owner.Hold("w", "the exit", func() bool { return strings.Contains(owner.Screen(), "CLEARED") })
	for _, player := range append(guests, owner) {
		player.Until("the next level", func() bool {
			return strings.Contains(player.Output(), "CLEARED") && !strings.Contains(player.Screen(), "CLEARED")
		})
	}

	guests[0].Send("\x03")
	if status := guests[0].Wait(); status != 0 {
		t.Errorf("a guest who quit has status %d", status)
	}
	owner.Signal(syscall.SIGTERM)
	guests[1].WaitFor("the host has ended the game")
	for _, player := range append(guests, owner) {
		player.Wait()
		player.AssertRestored()
	}
}

func TestOpenSSHIsToldWhyItIsRefused(t *testing.T) {
	s := serve(t, builtProgram(), t.TempDir())
	for _, client := range sshClients() {
		args := openSSH(t, s.line, true)
		for want, attempt := range map[string][]string{
			"runs no command":          append(slices.Clone(args), "true"),
			"subsystem request failed": slices.Concat([]string{"-s"}, args, []string{"sftp"}),
			"needs a terminal":         slices.Concat([]string{"-T"}, args),
			"That code is wrong":       slices.Concat([]string{"-l", "wrong"}, args),
			"port forwarding failed":   slices.Concat([]string{"-o", "ExitOnForwardFailure=yes", "-R", "127.0.0.1:0:127.0.0.1:" + args[len(args)-2]}, args),
		} {
			said, err := exec.Command(client, attempt...).CombinedOutput()
			if err == nil || !strings.Contains(string(said), want) {
				t.Errorf("%s %q: %v\n%s", client, attempt, err, said)
			}
		}
	}
}
