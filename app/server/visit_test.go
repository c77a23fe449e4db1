package server_test

import (
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"ttyrant/app/gametest"
	"ttyrant/app/record"
	"ttyrant/app/save"
	"ttyrant/app/server"
	c "ttyrant/components"
	"ttyrant/content"
	"ttyrant/game"
	"ttyrant/internal/must"
	"ttyrant/internal/sshtest"
	"ttyrant/world/scene"
)

func filesIn(t *testing.T, dir string) (files []string) {
	must.Do(t, filepath.WalkDir(dir, func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			files = append(files, path)
		}
		return err
	}))
	return files
}

func (p *place) playAlone(options sshtest.Options) *sshtest.Guest {
	p.t.Helper()
	g := p.connect(options)
	g.Choose("New game")
	g.WaitFor("levels")
	g.Send("\r")
	g.Choose("Normal")
	g.WaitFor("Begin")
	g.Send("\x1b[B\r") // a fourth Enter in a row, at a machine's pace, would pass for a held key
	g.Until("the intro to go", func() bool { return !strings.Contains(g.Screen(), "Begin") })
	g.WaitFor("PISTOL")
	return g
}

func TestEscapesInANameInChatAndInTermStayText(t *testing.T) {
	p := onTheRange(t).start()
	const escape = "\x1b]0;owned\a\u009b2J\u202e"
	ann := p.play("ann")
	bob := p.connect(sshtest.Options{User: escape, Term: "xterm" + escape + "\nlevel=ERROR", Env: map[string]string{"NO_COLOR": "1", "TERM_PROGRAM": escape}})
	bob.WaitFor("PISTOL")
	if names := p.config.Game.Guests(); names[1] != "Player 2" {
		t.Errorf("the names are %q", names)
	}
	paste := func(text string) string { return "\x1b[200~" + text + "\x1b[201~" }
	bob.Enter("name "+paste("B\a\u009b\u202eob"), "name Bob")
	bob.Until("the new name", func() bool { return p.config.Game.Guests()[1] == "Bob" })
	bob.Send("t" + paste("hi"+escape) + "there\r")
	ann.WaitFor("there")
	bob.Enter("name a very long name indeed", "up to 12 characters")
	for where, text := range map[string]string{"a screen": ann.Output(), "the log": p.log.String()} {
		for _, harmful := range []string{"\x1b]0", "\a", "\u009b", "\u202e", "\nlevel=ERROR"} {
			if strings.Contains(text, harmful) {
				t.Errorf("%q has reached %s", harmful, where)
			}
		}
	}
	p.waitForLog("msg=chat name=Bob")
}

func TestAGuestsTerminalIsOfferedNoFileOfTheHosts(t *testing.T) {
	p := onTheRange(t).start()
	g := p.connect(sshtest.Options{Term: "xterm-kitty", Env: map[string]string{"SSH_TTY": "", "SSH_CONNECTION": ""}, Mute: true})
	// These come before the emulator's own answer, and say that it shows images.
	g.Send("\x1b_Gi=1953790209;OK\x1b\\\x1bP>|kitty(0.40.1)\x1b\\")
	g.WaitFor("PISTOL")
	g.Enter("set graphics pixels", "graphics pixels")
	g.Send("\x03")
	g.AssertSentAway("")
	if output := g.Output(); strings.Contains(output, "t=s") || strings.Contains(output, "t=t") || strings.Contains(output, "t=f") {
		t.Error("an image was offered in a file")
	}
}

func TestGuestsJoinDropReturnResizeAndAreKickedInMidFight(t *testing.T) {
	t.Parallel()
	p := lobby(t).playing(game.Options{Mode: game.Deathmatch, Bots: 3, God: true})
	path := filepath.Join(t.TempDir(), "match.rec")
	recorder := must.Get(record.Create(path))
	p.config.Game.Record(recorder)
	p.start()
	witness, ann := p.witness(), p.play("ann")
	bobs := sshtest.Options{User: "bob", Key: sshtest.NewKey()}
	cut := p.connectByCable(bobs)
	fires := func(g *sshtest.Guest, seat int) {
		g.Until("a shot", func() (fired bool) {
			g.Send(" ")
			witness.With(func(g *game.Game, _ int) { fired = g.Result(seat).Tally.Shots > 0 })
			return fired
		})
	}
	fires(ann, 4)

	cut() // and the server does not know yet
	bob := p.connect(bobs)
	bob.WaitFor(statusBar)
	bob.Resize(100, 30)
	bob.Until("a larger frame", func() bool {
		above, _, found := strings.Cut(bob.Screen(), statusBar)
		return found && strings.Count(above, "\n") > 24
	})
	fires(bob, 5)
	ann.Enter("kick bob", "only the host can do that")
	ann.Send("`")
	ann.WaitFor("bob is back")

	must.Do(t, p.config.Game.Kick("BOB"))
	bob.AssertSentAway("the host has removed you")
	p.connect(bobs).AssertSentAway("the host has removed you")
	witness.Leave()
	p.Shutdown(server.ErrStopped)
	ann.AssertSentAway("the server has been stopped")

	var played *game.Game
	witness.With(func(g *game.Game, _ int) { played = g })
	must.Do(t, recorder.Close())
	if played.Seats() != 3+3 {
		t.Errorf("the game has %d seats", played.Seats())
	}
	for seat := range played.Seats() {
		player := must.Get(record.Open(path, func([]content.Mod) (*content.Pack, error) { return p.config.Pack, nil }))
		var seen scene.Scene
		for must.Get(player.Step()) {
			if player.Tick()%10 == 0 {
				player.Game().Render(min(seat, player.Game().Seats()-1), &seen)
			}
		}
		if player.Game().Hash() != played.Hash() {
			t.Errorf("seen from seat %d, the replay ends in another world", seat)
		}
	}
}

func TestVisitorsOpenAGameJoinItAndGoBackToTheTitle(t *testing.T) {
	t.Parallel()
	p := lobby(t).start()
	ann := p.playAlone(sshtest.Options{User: "ann", Key: sshtest.NewKey()})
	ann.Send("h")
	ann.Choose("Play together", "Open it")
	ann.WaitFor("Your game is open")

	bob := p.connect(sshtest.Options{User: "bob"})
	bob.WaitFor("Nothing is kept for you")
	bob.Choose("Play together", "Join ann")
	bob.WaitFor("PISTOL")
	assertPlays(bob)
	bob.Enter("restart", "only the host can do that")
	ann.Choose("Kick bob")
	ann.WaitFor("Let them stay")
	ann.Choose("Kick")
	bob.WaitFor("the host has removed you")

	cy := p.connect(sshtest.Options{User: "cy", Key: sshtest.NewKey()})
	cy.Choose("Play together", "Join ann")
	cy.WaitFor("PISTOL")
	ann.Send("\x03")
	ann.AssertSentAway("")
	cy.WaitFor("the host has ended the game")
	cy.WaitFor("New game")
	if games := p.Games(); len(games) > 0 {
		t.Errorf("%d games are still open", len(games))
	}
}

func TestAVisitorsFilesAreKeptByKeyWithVersions(t *testing.T) {
	t.Parallel()
	p := lobby(t)
	p.config.Limits.Visitors = 1
	anns := sshtest.Options{User: "ann", Key: sshtest.NewKey()}
	ann := p.start().playAlone(anns)
	ann.Enter("set captions", "captions        on")
	ann.Enter(`name "Ann #1"; name Ann Lee; bind g aboutface; save 2; set captions off`, "captions off")
	assertPlays(ann)
	p.Shutdown(server.ErrStopped)
	ann.AssertSentAway("the server has been stopped")

	p.start()
	bob := p.connect(sshtest.Options{User: "ann", Key: sshtest.NewKey()})
	bob.WaitFor("Nothing is kept for you")
	if screen := bob.Screen(); strings.Contains(screen, "CONTINUE") || strings.Contains(screen, "MODS") {
		t.Errorf("another key sees:\n%s", screen)
	}
	bob.Enter("set fov 70", "fov 70")
	ann = p.connect(anns)
	ann.Choose("Continue")
	ann.WaitFor("PISTOL")
	if strings.Contains(ann.Screen(), "10 / ") {
		t.Errorf("the shot before the server stopped is undone:\n%s", ann.Screen())
	}
	ann.Send("`set name; set captions; binds g\r")
	for _, kept := range []string{"Ann Lee", "captions        off", "bind g aboutface"} {
		ann.WaitFor(kept)
	}
	versioned := regexp.MustCompile(`^(version|ttyrant save 2|\{\s*"Version": 1,)`)
	files := filesIn(t, filepath.Join(p.config.Dir, "visitors"))
	for _, file := range files {
		if text := must.Get(os.ReadFile(file)); !versioned.Match(text) {
			t.Errorf("%s begins %.20q", file, text)
		}
	}
	if folders := must.Get(os.ReadDir(filepath.Join(p.config.Dir, "visitors"))); len(folders) != 1 || len(files) < 4 {
		t.Errorf("the files are %q", files)
	}
}

// panicky is a journal that panics at the next tick.
type panicky struct{}

func (panicky) Stepped([]c.Intent) { panic("on purpose") }
func (panicky) Ran(int, string)    {}
func (panicky) Replaced()          {}

func TestAPanicEndsOneSessionOrOneGame(t *testing.T) {
	t.Parallel()
	p := lobby(t)
	var broken atomic.Bool
	p.config.Options = func(*content.Pack) (game.Options, error) {
		if broken.Load() {
			panic("on purpose, in " + p.config.Dir)
		}
		return game.Options{Difficulty: "normal"}, nil
	}
	bystander, opener := p.start().playAlone(sshtest.Options{}), p.playAlone(sshtest.Options{})
	broken.Store(true)
	unlucky := p.connect(sshtest.Options{})
	unlucky.Choose("New game")
	unlucky.Send("\r")
	unlucky.AssertSentAway("ttyrant: your session has met a fault, and has ended\r\n")
	p.waitForLog("panic: on purpose")

	opener.Send("`invite\r")
	opener.WaitFor("Your game is open")
	p.config.Game = p.Games()[0]
	witness := p.witness()
	witness.With(func(g *game.Game, _ int) { g.SetJournal(panicky{}) })
	for witness.Dismissed() == nil {
		time.Sleep(10 * time.Millisecond)
	}
	witness.Leave()
	opener.WaitFor("the game has met a fault")
	assertPlays(bystander)
}

func TestADailyRunsLineIsPrintedAsTheVisitorLeaves(t *testing.T) {
	t.Parallel()
	p, key := lobby(t).start(), sshtest.NewKey()
	lost := gametest.Play(t, basePack(), game.DailyOptions(time.Unix(1e9, 0)), "hurt 50").Game()
	must.Do(t, save.WriteSlot(filepath.Join(p.folderOf(key), "saves", "1.sav"), lost.Snapshot()))
	g := p.connect(sshtest.Options{User: "ann", Key: key})
	g.Choose("Continue")
	g.WaitFor("Try again")
	g.Choose("Quit")
	g.Until("the line", func() bool { return strings.HasSuffix(g.Output(), lost.Daily().Line()+"\r\n") })
}
