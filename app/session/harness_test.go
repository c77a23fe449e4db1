package session

import (
	"cmp"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"ttyrant/app/host"
	"ttyrant/app/modindex"
	"ttyrant/app/record"
	"ttyrant/content"
	"ttyrant/frontend/audio"
	"ttyrant/frontend/cells"
	"ttyrant/frontend/frame"
	"ttyrant/frontend/input"
	"ttyrant/frontend/raycast"
	"ttyrant/game"
	"ttyrant/internal/must"
)

// shortCampaign has two levels that are won by walking ahead.
const shortCampaign = `# Two corridors.
[campaign.short]
name = "Short walk"
levels = ["first", "second"]
ending = "That was all."
[level.first]
name = "First steps"
map = '''
#######
#>...X#
#######
'''
[level.second]
name = "Second wind"
map = '''
#######
#>...X#
#######
'''
`

// The tests share these, since decoding the art would take half of their time.
var (
	basePack = sync.OnceValue(func() *content.Pack { return must.Get(content.Load()) })
	baseArt  = sync.OnceValue(func() *raycast.Commons { return raycast.NewCommons(&basePack().Rules.Library) })
)

// player plays a Session as a person would, on a clock of its own.
type player struct {
	*Session
	host *host.Host
	t    *testing.T
	now  time.Time
}

// home is a user's folders, which outlive one run of the game.
type home struct {
	t   *testing.T
	dir string
	// art, if set, is shared with other tests, as on a server.
	art *raycast.Commons
}

func newHome(t *testing.T) home {
	t.Parallel()
	return home{t: t, dir: t.TempDir(), art: baseArt()}
}

func (h home) path(name string) string { return filepath.Join(h.dir, name) }

func (h home) write(name, text string) string {
	h.t.Helper()
	must.Do(h.t, os.WriteFile(h.path(name), []byte(text), 0o600))
	return h.path(name)
}

func (h home) read(name string) string {
	h.t.Helper()
	data, err := os.ReadFile(h.path(name))
	must.Do(h.t, err)
	return string(data)
}

// launch is what a command line asks for.
type launch struct {
	Play                         bool
	Try, Replay, Record, DataDir string
	Mods                         []string
}

func (h home) start(config launch, options game.Options) *player {
	h.t.Helper()
	options.Difficulty = cmp.Or(options.Difficulty, "normal")
	data := cmp.Or(config.DataDir, h.dir)
	lone := host.New(host.Config{Mods: config.Mods, Check: CheckPack, DataDir: data, Index: modindex.Index{Dir: data}})
	a, err := New(lone.Owner(), Config{
		ConfigDir: h.dir, Play: config.Play, Try: config.Try, Replay: config.Replay,
		Overrides: map[string]string{"sound": "off"}, Speakers: audio.New,
		Options: func(*content.Pack) (game.Options, error) { return options, nil },
	})
	must.Do(h.t, err)
	if config.Record != "" {
		lone.Record(must.Get(record.Create(config.Record)))
	}
	return h.open(a, lone, frame.Screen{Cols: 80, Rows: 24})
}

// open takes a new Session to its first screen.
func (h home) open(s *Session, own *host.Host, screen frame.Screen) *player {
	h.t.Helper()
	p := &player{Session: s, host: own, t: h.t, now: time.Unix(1e9, 0)}
	s.view.commons = h.art
	s.Resize(screen)
	must.Do(h.t, s.Load())
	must.Do(h.t, s.Start(p.now))
	h.t.Cleanup(func() { _ = p.Close() })
	p.pass(0)
	return p
}

func (h home) title() *player {
	h.t.Helper()
	return h.start(launch{Mods: []string{h.write("short.toml", shortCampaign)}}, game.Options{})
}

func (h home) play(level string) *player {
	h.t.Helper()
	return h.start(launch{Play: true}, game.Options{Level: level})
}

// pass lets time go by as the real loop would, waking only at deadlines.
func (p *player) pass(d time.Duration) {
	end := p.now.Add(d)
	for {
		p.Advance(p.now)
		wake, ok := p.Deadline()
		if !ok || wake.After(end) {
			break
		}
		if wake.After(p.now) {
			p.now = wake
		}
	}
	p.now = end
	p.Draw()
}

func (p *player) send(e input.Event) {
	e.At = p.now
	p.Handle(e)
	p.pass(0)
}

func (p *player) hold(key input.Key, d time.Duration) {
	e := input.Event{Kind: input.Press, Key: key, Tracked: true}
	if key.IsChar() {
		e.Text = rune(key)
	}
	p.send(e)
	p.pass(d)
	p.send(input.Event{Kind: input.Release, Key: key, Tracked: true})
}

func (p *player) tap(keys ...input.Key) {
	for _, key := range keys {
		p.hold(key, 20*time.Millisecond)
	}
}

// enter types a line into the console and returns the screen, before it closes the console.
func (p *player) enter(line string) string {
	p.tap('`')
	for _, r := range line {
		p.Handle(input.Event{Kind: input.Press, Key: input.Key(r), Text: r, At: p.now})
	}
	p.tap(input.Enter)
	screen := p.text()
	p.tap(input.Escape)
	return screen
}

func (p *player) text() string { return p.Draw().String() }

func (p *player) find(text string) (x, y float32, ok bool) {
	for y, line := range strings.Split(p.text(), "\n") {
		if before, _, found := strings.Cut(line, text); found {
			return float32(cells.Width(before)) + 0.5, float32(y) + 0.5, true
		}
	}
	return 0, 0, false
}

func (p *player) sees(texts ...string) {
	p.t.Helper()
	for _, text := range texts {
		if _, _, ok := p.find(text); !ok {
			p.t.Fatalf("%q is not on the screen:\n%s", text, p.text())
		}
	}
}

// waitFor plays on until another goroutine's work shows on the screen.
func (p *player) waitFor(text string) {
	p.t.Helper()
	for start := time.Now(); !strings.Contains(p.text(), text) && time.Since(start) < time.Minute; {
		time.Sleep(time.Millisecond)
		p.pass(host.TickTime)
	}
	p.sees(text)
}

func (p *player) doesNotSee(text string) {
	p.t.Helper()
	if _, _, ok := p.find(text); ok {
		p.t.Fatalf("%q is on the screen:\n%s", text, p.text())
	}
}

func (p *player) click(labels ...string) {
	p.t.Helper()
	for _, label := range labels {
		p.sees(label)
		x, y, _ := p.find(label)
		p.send(input.Event{Kind: input.Press, Key: input.MouseLeft, Tracked: true, X: x, Y: y})
		p.send(input.Event{Kind: input.Release, Key: input.MouseLeft, Tracked: true, X: x, Y: y})
	}
}

// chooseWith steps down a menu to each item in turn, and confirms it.
func (p *player) chooseWith(down, confirm input.Key, labels ...string) {
	p.t.Helper()
	for _, label := range labels {
		for tries := 0; ; tries++ {
			if x, y, ok := p.find("▶ "); ok && strings.Contains(string([]rune(p.window.buf.Line(int(y)))[int(x):]), label) {
				break
			}
			if tries > 40 {
				p.t.Fatalf("no item %q:\n%s", label, p.text())
			}
			p.tap(down)
		}
		p.tap(confirm)
	}
}

func (p *player) choose(labels ...string) {
	p.t.Helper()
	p.chooseWith(input.Down, input.Enter, labels...)
}

// terminate ends the game as a signal does.
func (p *player) terminate() {
	p.t.Helper()
	p.send(input.Event{Kind: input.Quit})
	must.Do(p.t, p.Close())
}

func (p *player) Close() error { return errors.Join(p.host.Close(), p.Session.Close()) }

func (p *player) run(line string) { p.notices.fail(p.table.Exec("", line)) }

func (p *player) atTitle() bool {
	_, is := p.mode.(*title)
	return is
}

func (p *player) game() (shown *game.Game) {
	must.Do(p.t, p.mode.inspect(func(g *game.Game, _ int) { shown = g }))
	return shown
}

func (p *player) ticks() int   { return int(p.game().Status(0).Tick) }
func (p *player) hash() string { return p.game().Status(0).Hash }
