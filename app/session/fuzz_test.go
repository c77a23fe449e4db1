package session

import (
	"os"
	"strings"
	"testing"

	"ttyrant/internal/must"
	"ttyrant/internal/plain"
)

// FuzzVisitorFiles takes a visitor through each page that shows one of their files, which are those of a local player too.
func FuzzVisitorFiles(f *testing.F) {
	names := []string{"bests.json", "progress.json", "settings.toml", "binds.cfg"}
	f.Add(uint8(0), must.Get(os.ReadFile("../../testdata/0.1.0/bests.json")))
	f.Add(uint8(2), must.Get(os.ReadFile("../../testdata/0.1.0/settings.toml")))
	f.Add(uint8(3), must.Get(os.ReadFile("../../testdata/0.1.0/binds.cfg")))
	f.Add(uint8(0), []byte(`{"Levels": [null, {"ID": "slag_gate", "Difficulty": "normal", "Challenge": "a", "Time": -1, "Medals": ["x"]}, {"Line": "\u001b[2J"}]}`))
	f.Add(uint8(1), []byte(`{"Version": 1, "Levels": ["smelter", ""], "Monsters": ["imp", ""]}`))
	f.Fuzz(func(t *testing.T, which uint8, text []byte) {
		h, name := home{t: t, dir: t.TempDir(), art: baseArt()}, names[int(which)%len(names)]
		must.Do(t, os.Mkdir(h.path("visitor"), 0o700))
		h.write("visitor/"+name, string(text))
		p := h.visitorAtTitle(basePack(), new([]error))
		screen := p.mode.(*title)
		openLevels := func() { screen.openLevels(&screen.pack.Rules.Campaigns[1], nil) }
		openKeys := func() { p.menus.show(p.pages.settings.keysPage("Keys", false)) }
		for _, open := range []func(){p.pages.saves.openBests, screen.openBestiary, screen.openDaily, openLevels, openKeys} {
			open()
			shown := p.text()
			if shown != plain.Lines(shown) || strings.Contains(p.notices.current.Text, h.dir) {
				t.Errorf("a control character or a path is shown:\n%q", shown)
			}
		}
	})
}
