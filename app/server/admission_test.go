package server_test

import (
	"io"
	"net"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"testing"
	"time"

	"golang.org/x/crypto/ssh"

	"ttyrant/app/host"
	"ttyrant/app/server"
	"ttyrant/game"
	"ttyrant/internal/must"
	"ttyrant/internal/sshtest"
)

func (p *place) logIn(options sshtest.Options) (*ssh.Client, error) {
	return sshtest.LogIn(p.dial(), options)
}

func assertError(t *testing.T, what string, err error, text string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), text) {
		t.Errorf("%s: got %v, want an error with %q", what, err, text)
	}
}

func TestOnlyTheCodeAdmitsAndItIsNewForEachRun(t *testing.T) {
	p, other := onTheRange(t), lobby(t)
	p.config.Admission, other.config.Admission = server.ByCode(), server.ByCode()
	p.start()
	other.start()
	if line := p.Invitation().Line; !regexp.MustCompile(`^ssh -p [1-9]\d+ [a-z2-7]{13}@127\.0\.0\.1$`).MatchString(line) {
		t.Errorf("the line is %q", line)
	}
	for _, wrong := range []string{"", "root", other.code(), p.code()[:12], p.code() + "a"} {
		for _, key := range []ssh.Signer{nil, sshtest.NewKey()} {
			_, err := p.logIn(sshtest.Options{User: wrong, Key: key})
			assertError(t, wrong, err, "That code is wrong")
		}
	}
	p.connect(sshtest.Options{User: p.code()}).WaitFor("PISTOL")
	p.play(strings.ToUpper(p.code()))
	if seen := strings.ToLower(p.log.String() + strings.Join(p.config.Game.Guests(), " ")); strings.Contains(seen, p.code()[:12]) {
		t.Errorf("the code has got out:\n%s", seen)
	}
}

func TestAWrongCodeWaitsForItsAnswerAndHoldsItsPlace(t *testing.T) {
	p := onTheRange(t)
	p.config.Admission = server.ByCode()
	p.config.Limits.WrongCode, p.config.Limits.PerAddress = time.Hour, 1
	p.start()
	guesser := p.dial()
	go func() { _, _ = sshtest.LogIn(guesser, sshtest.Options{User: "guess"}) }()
	p.waitForLog("wrong code")
	guesser.Close()
	_, err := p.logIn(sshtest.Options{User: p.code()})
	assertError(t, "the next guess", err, "your address has 1 connections already")
}

func TestTheZeroAdmissionAdmitsNobody(t *testing.T) {
	p := onTheRange(t)
	p.config.Admission = server.Admission{}
	_, err := p.start().logIn(sshtest.Options{Key: sshtest.NewKey()})
	assertError(t, "no user name", err, "handshake failed")
}

func TestAFileOfKeysAdmitsThoseAlone(t *testing.T) {
	p, friend := onTheRange(t), sshtest.NewKey()
	line := strings.TrimSpace(string(ssh.MarshalAuthorizedKey(friend.PublicKey())))
	read := func(text string) (server.Admission, error) {
		path := filepath.Join(t.TempDir(), "keys")
		must.Do(t, os.WriteFile(path, []byte(text), 0o600))
		return server.ByKeys(path)
	}
	for text, want := range map[string]string{
		"# nobody\n":                    "holds no key",
		line + "\nssh-ed25519 AAAA":     "keys:2: this is no public key",
		`from="192.0.2.1" ` + line:      "keys:1: ttyrant cannot keep to the option",
		"cert-authority " + line + "\n": "cannot keep to the option",
	} {
		_, err := read(text)
		assertError(t, text, err, want)
	}
	p.config.Admission = must.Get(read("\ufeff# friends\r\n\r\n  restrict " + line + " ann@home\r\n"))
	p.start()
	for _, key := range []ssh.Signer{nil, sshtest.NewKey()} {
		_, err := p.logIn(sshtest.Options{User: "ann", Key: key})
		assertError(t, "a stranger", err, "admits only the keys that its host has listed")
	}
	p.connect(sshtest.Options{User: "ann", Key: friend}).WaitFor("PISTOL")
}

func TestTheHostKeyIsMadeOnceKeptPrivateAndShown(t *testing.T) {
	t.Parallel()
	p := lobby(t)
	p.config.Dir = filepath.Join(p.config.Dir, "not", "yet")
	first := p.start().Invitation().Fingerprint
	p.Shutdown(server.ErrStopped)
	p.start()
	offered := ""
	_, _, _, _ = ssh.NewClientConn(p.dial(), "", &ssh.ClientConfig{HostKeyCallback: func(_ string, _ net.Addr, key ssh.PublicKey) error {
		offered = ssh.FingerprintSHA256(key)
		return io.EOF
	}})
	if offered != first {
		t.Errorf("the first run showed %s, and the second offers %s", first, offered)
	}
	path := filepath.Join(p.config.Dir, "host_key")
	if mode := must.Get(os.Stat(path)).Mode().Perm(); mode != 0o600 && runtime.GOOS != "windows" {
		t.Errorf("its mode is %v", mode)
	}
	must.Do(t, os.WriteFile(path, []byte("damaged"), 0o600))
	_, err := server.Listen(p.config)
	assertError(t, "a damaged key", err, "cannot read the host key")
}

func TestADoorListensOnlyWhileAGameIsOpen(t *testing.T) {
	t.Parallel()
	p := lobby(t)
	door := &server.Door{Config: p.config}
	h := host.New(host.Config{Pack: p.config.Pack})
	h.Owner()
	must.Do(t, h.Begin(must.Get(game.New(p.config.Pack, game.Options{Level: "range"})), false))
	if files := must.Get(os.ReadDir(p.config.Dir)); len(files) > 0 {
		t.Errorf("before it is asked, it has made %v", files)
	}
	address := "127.0.0.1:" + strings.Fields(must.Get(door.Open(h)).Line)[2]
	g := sshtest.Join(t, must.Get(net.Dial("tcp", address)), sshtest.Options{})
	defer g.Close()
	g.WaitFor("PISTOL")
	assertPlays(g)
	door.Close(h)
	g.AssertSentAway("the host has ended the game")
	listener, err := net.Listen("tcp", address)
	must.Do(t, err)
	listener.Close()
	if h.Shared() {
		t.Error("the game is still shared")
	}
}

func TestAGuestGetsNoCommandSubsystemOrForwarding(t *testing.T) {
	p := onTheRange(t).start()
	newSession := func() *ssh.Session { return must.Get(must.Get(p.logIn(sshtest.Options{})).NewSession()) }
	said, err := newSession().CombinedOutput("echo hello")
	if err == nil || strings.TrimSpace(string(said)) != "ttyrant: this is a game, and runs no command" {
		t.Errorf("a command gave %q and %v", said, err)
	}
	assertError(t, "sftp", newSession().RequestSubsystem("sftp"), "request failed")
	var complaint strings.Builder
	bare := newSession()
	bare.Stderr = &complaint
	must.Do(t, bare.Shell())
	if err := bare.Wait(); err == nil || !strings.Contains(complaint.String(), "needs a terminal") {
		t.Errorf("a shell without a terminal gave %q and %v", complaint.String(), err)
	}

	g := p.play("ann")
	socket := filepath.Join(t.TempDir(), "socket")
	for network, address := range map[string]string{"tcp": p.Addr().String(), "unix": socket} {
		_, err = g.Client.Dial(network, address)
		assertError(t, "forwarding to "+network, err, "unsupported channel type")
	}
	for network, address := range map[string]string{"tcp": "127.0.0.1:0", "unix": socket} {
		_, err = g.Client.Listen(network, address)
		assertError(t, "forwarding from "+network, err, "denied")
	}
	_, err = g.Client.NewSession()
	assertError(t, "a second session", err, "one game for each connection")
	for _, request := range []string{"auth-agent-req@openssh.com", "x11-req", "exec", "subsystem", "shell", "signal", "env"} {
		if must.Get(g.Session.SendRequest(request, true, ssh.Marshal(struct{ A, B string }{"LANG", "C"}))) {
			t.Errorf("%s was granted", request)
		}
	}
	assertPlays(g)
}
