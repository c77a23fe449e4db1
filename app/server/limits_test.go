package server_test

import (
	"io"
	"net"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"golang.org/x/crypto/ssh"

	"ttyrant/app/host"
	"ttyrant/app/server"
	"ttyrant/internal/must"
	"ttyrant/internal/sshtest"
)

func TestSessionsAndConnectionsAreLimited(t *testing.T) {
	p := onTheRange(t)
	p.config.Limits.Sessions = 1
	first := p.start().play("ann")
	p.connect(sshtest.Options{}).AssertSentAway("the server is full")
	assertPlays(first)

	crowded := lobby(t)
	crowded.config.Limits.Sessions = 1
	crowded.start()
	must.Get(crowded.logIn(sshtest.Options{}))
	must.Get(crowded.logIn(sshtest.Options{}))
	_, err := crowded.logIn(sshtest.Options{})
	assertError(t, "a third connection", err, "the server is busy")
}

func TestAConnectionThatAsksForNoGameIsClosed(t *testing.T) {
	p := onTheRange(t)
	p.config.Limits.Handshake = time.Second / 2
	p.start()
	silent := p.dial()
	if client, err := p.logIn(sshtest.Options{}); err == nil { // a busy machine may take longer than that
		_ = client.Wait()
	}
	must.Get(io.Copy(io.Discard, silent))
	p.waitForLog("no terminal in time")
}

func TestAnIdleVisitorIsSentAway(t *testing.T) {
	inGame, paused := onTheRange(t), lobby(t)
	inGame.config.Limits.Idle, paused.config.Limits.Idle = time.Second, time.Second
	watcher, sleeper := inGame.start().connect(sshtest.Options{}), paused.start().connect(sshtest.Options{})
	sleeper.Send("\x1b[O") // without the focus the title stands still, so nothing else wakes the session
	watcher.AssertSentAway("you touched nothing for 1s")
	sleeper.AssertSentAway("you touched nothing for 1s")
}

func TestAHugeWindowGetsAFrameOfTheLargestSize(t *testing.T) {
	p := onTheRange(t)
	p.config.Limits.Cols, p.config.Limits.Rows = 100, 30
	g := p.start().connect(sshtest.Options{Cols: 1<<31 - 1, Rows: 1<<31 - 1})
	g.WaitFor("the game uses 100x30 of it at most")
	if rows := strings.Split(strings.TrimRight(g.Screen(), " \n"), "\n"); len(rows) != 30 {
		t.Errorf("%d rows are drawn", len(rows))
	}
	g.Resize(20, 5)
	g.Until("a frame without the bar", func() bool { return !strings.Contains(g.Screen(), "PISTOL") })
	for n := range 200 {
		g.Resize(60+n%20, 20)
	}
	g.Resize(80, 24)
	assertPlays(g)
}

func TestAFloodEndsThatSessionAlone(t *testing.T) {
	p := onTheRange(t)
	p.config.Limits.InputRate, p.config.Limits.InputBurst = 4<<10, 32<<10
	bystander := p.start().play("ann")

	typist := p.play("bob")
	typist.Send(strings.Repeat("j", 1<<20))
	typist.AssertSentAway("you sent too much input")

	resizer := p.play("cy")
	for resizer.Session.WindowChange(24, 80) == nil {
		time.Sleep(time.Millisecond / 10)
	}
	resizer.AssertSentAway("you sent too much input")

	exporter := must.Get(must.Get(p.logIn(sshtest.Options{})).NewSession())
	variable := ssh.Marshal(struct{ Name, Value string }{"LANG", "C"})
	for {
		if _, err := exporter.SendRequest("env", false, variable); err != nil {
			break
		}
	}
	p.waitForLog(`msg=refused address=`)

	bystander.Send("`" + strings.Repeat("bindmasks;", 20) + "\r" + strings.Repeat("\x1b[A\r", 20))
	bystander.WaitFor("too many commands")
	assertPlays(p.play("di"))
}

// cable is a connection that can stop carrying anything, with no word to either end.
type cable struct {
	net.Conn
	cut sync.Mutex
}

func (c *cable) Read(into []byte) (int, error) {
	n, err := c.Conn.Read(into)
	c.cut.Lock()
	defer c.cut.Unlock()
	return n, err
}

func (p *place) connectByCable(options sshtest.Options) (cut func()) {
	c := &cable{Conn: p.dial()}
	sshtest.Join(p.t, c, options).WaitFor(statusBar)
	return func() {
		c.cut.Lock()
		p.t.Cleanup(c.cut.Unlock)
	}
}

func TestAStalledOrVanishedGuestCostsTheOthersNothingAndIsDropped(t *testing.T) {
	p := onTheRange(t)
	p.config.Limits.Silence = 3 * time.Second
	bystander := p.start().play("ann")
	p.connectByCable(sshtest.Options{User: "bob"})()

	// This client is alive, but gives its channel no room: as after Ctrl-S, its terminal takes nothing.
	stalled := p.connect(sshtest.Options{User: "cy", Key: sshtest.NewKey(), Blind: true, Mute: true, Cols: 200, Rows: 60, Env: map[string]string{"COLORTERM": "truecolor"}})
	stalled.Stall.Lock()
	defer stalled.Stall.Unlock()
	bystander.Until("the third guest", func() bool { return strings.Count(p.log.String(), "msg=came") == 3 })
	assertPlays(bystander)
	bystander.Until("the two to be dropped", func() bool {
		stalled.Send("j")
		return strings.Count(p.log.String(), "msg=left") == 2
	})
	bystander.Send("`")
	bystander.WaitFor("bob has lost the connection")
	bystander.WaitFor("cy has lost the connection")
}

func TestAGuestWhoWakesAfterTheTimeoutIsToldWhyAndHasASeatHeld(t *testing.T) {
	p := onTheRange(t)
	p.config.Limits.Silence = 3 * time.Second
	witness := p.start().witness()
	c := &cable{Conn: p.dial()}
	bob := sshtest.Join(t, c, sshtest.Options{User: "bob"})
	bob.WaitFor(statusBar)
	c.cut.Lock()
	p.waitForLog("msg=left")
	c.cut.Unlock()
	bob.AssertSentAway("your connection answered nothing for 3s")
	var news host.News
	witness.Collect(&news)
	if !slices.Contains(news.Notices, "bob has lost the connection") {
		t.Errorf("the others are told %q", news.Notices)
	}
}

func TestOneAddressCannotHoldTheSeatsOfAnOpenServer(t *testing.T) {
	p := onTheRange(t)
	p.config.Limits.SeatsPerSite = 2
	p.start().play("ann")
	bobs := sshtest.Options{User: "bob", Key: sshtest.NewKey()}
	bob := p.connect(bobs)
	bob.WaitFor(statusBar)
	refused := func() {
		t.Helper()
		p.connect(sshtest.Options{Key: sshtest.NewKey()}).AssertSentAway("your address has 2 players here, or had in the last 2 minutes")
	}
	refused()
	bob.Close()
	p.waitForLog("msg=left")
	refused()
	p.connect(bobs).WaitFor(statusBar)
	refused()
}

func TestOneAddressCannotUseUpTheKeysOfAnOpenServer(t *testing.T) {
	t.Parallel()
	p := lobby(t)
	p.config.Limits.NewKeysPerSite = 1
	p.start()
	anns := sshtest.Options{Key: sshtest.NewKey()}
	ann := p.connect(anns)
	ann.WaitFor("New game")
	p.connect(sshtest.Options{Key: sshtest.NewKey()}).WaitFor("Nothing is kept for you")
	ann.Enter("set fov 70", "fov 70")
	ann.Send("\x03")
	ann.AssertSentAway("")
	p.connect(sshtest.Options{Key: sshtest.NewKey()}).WaitFor("Nothing is kept for you")
	p.connect(anns).Enter("set fov", "70")
	if folders := must.Get(os.ReadDir(filepath.Join(p.config.Dir, "visitors"))); len(folders) != 1 {
		t.Errorf("the folders are %v", folders)
	}
}

func TestThoseWhoHaveTheCodeMayShareAnAddress(t *testing.T) {
	t.Parallel()
	p := lobby(t)
	p.config.Admission = server.ByCode()
	p.config.Limits.SeatsPerSite, p.config.Limits.NewKeysPerSite = 1, 1
	p.start()
	for range 2 {
		g := p.connect(sshtest.Options{User: p.code(), Key: sshtest.NewKey()})
		g.WaitFor("New game")
		g.Enter("set fov 70", "fov 70")
		g.Send("\x03")
		g.AssertSentAway("")
	}
	if folders := must.Get(os.ReadDir(filepath.Join(p.config.Dir, "visitors"))); len(folders) != 2 {
		t.Errorf("the folders are %v", folders)
	}
}
