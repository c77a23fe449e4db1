package session

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"ttyrant/app/host"
	"ttyrant/components"
	"ttyrant/content"
	"ttyrant/frontend/input"
	"ttyrant/game"
	"ttyrant/internal/must"
)

// winFirstLevel wins the short campaign's first level, and goes back to the title.
func (p *player) winFirstLevel() {
	must.Do(p.t, p.begin(must.Get(game.New(p.host.Pack(), game.Options{Level: "first"}))))
	p.menus.closeAll()
	p.run("bot 600")
	p.pass(4 * time.Second)
	p.toTitle()
	p.pass(0)
}

func (h home) recordings(pattern string) []string {
	return must.Get(filepath.Glob(filepath.Join(h.dir, "recordings", pattern)))
}

func TestARunIsRecordedWatchedNamedAndDeleted(t *testing.T) {
	h := newHome(t)
	p := h.title()
	p.winFirstLevel()
	p.choose("RECORDINGS")
	p.sees("First steps", "won", "Name this one")
	p.choose("First steps", "Watch")
	p.sees("seek")
	p.tap(input.Escape)

	p.choose("First steps", "Name and keep")
	p.sees("Type a name")
	for _, r := range "quick one" {
		p.send(input.Event{Kind: input.Press, Key: input.Key(r), Text: r})
	}
	p.tap(input.Enter)
	p.sees("QUICK ONE", "kept until")
	must.Get(os.Stat(filepath.Join(h.dir, "recordings", "quick one.rec")))

	p.choose("Delete", "Keep it")
	if len(h.recordings("*.rec")) != 1 {
		t.Error("it was deleted without a yes")
	}
	p.choose("Delete", "Delete it")
	p.sees("Nothing is recorded")
	if left := h.recordings("*.rec"); len(left) > 0 {
		t.Errorf("%v is left", left)
	}
}

func TestAnExportFromTheMenuReplacesNothingAndCanBeCancelled(t *testing.T) {
	h := newHome(t)
	p := h.title()
	p.winFirstLevel()
	p.choose("RECORDINGS", "First steps", "Export", "Format")
	for range 2 {
		p.choose("Start")
		for p.pages.recordings.export.job != nil {
			time.Sleep(time.Millisecond)
			p.pass(0)
		}
		p.sees("EXPORTED", ".cast")
		p.choose("Back")
	}
	p.choose("Format")
	p.menus.top().Select(0)
	p.menus.confirm() // with no time passing, so that it cannot be seen to finish
	p.sees("EXPORTING", "%", "Cancel")
	p.menus.back()
	p.pass(0)
	p.sees("Format")
	if casts := h.recordings("*.cast"); len(casts) != 2 || p.pages.recordings.export.job != nil {
		t.Errorf("the casts are %v, or an export is still under way", casts)
	}
}

func TestOnlyAPlayersOwnRunsAreRecordedAndOnlyWithTheSettingOn(t *testing.T) {
	h := newHome(t)
	off := h.title()
	off.run("set record off")
	off.winFirstLevel()
	off.terminate()

	pack := must.Get(content.LoadText(shortCampaign))
	for _, row := range []struct {
		config        host.Config
		practice, bot bool
	}{{practice: true}, {bot: true}, {config: host.Config{Visitor: true}}, {config: host.Config{Scripted: true}}} {
		row.config.Pack, row.config.DataDir = pack, h.dir
		lone := host.New(row.config)
		seat := lone.Owner()
		lone.RecordAutomatically(true)
		must.Do(t, lone.Begin(must.Get(game.New(pack, game.Options{Level: "first", Bot: row.bot})), row.practice))
		for range 400 {
			seat.Play(components.Intent{})
		}
		must.Do(t, lone.Close())
	}
	if found := h.recordings("*"); len(found) > 0 {
		t.Errorf("there are %v", found)
	}
}
