package bench

import (
	"os"
	"path/filepath"
	"testing"

	"ttyrant/app/gametest"
	"ttyrant/app/record"
	"ttyrant/app/save"
	c "ttyrant/components"
	"ttyrant/content"
	"ttyrant/ecs/fixed"
	"ttyrant/game"
	"ttyrant/internal/must"
)

// underWay returns a game that the autopilot has played for some ticks.
func underWay(b *testing.B, level string, ticks int) *game.Game {
	b.Helper()
	pack, err := content.Load()
	must.Do(b, err)
	g, err := game.New(pack, game.Options{Level: level, Seed: 1, God: true, Bot: true})
	must.Do(b, err)
	for range ticks {
		g.Step(c.Intent{})
	}
	return g
}

// eachSave runs a benchmark on a campaign level half way through, and on a horde of over 1,000.
func eachSave(b *testing.B, run func(b *testing.B, g *game.Game, path string)) {
	for _, level := range []string{"7", "horde"} {
		b.Run("level="+level, func(b *testing.B) {
			g, path := underWay(b, level, 4000), filepath.Join(b.TempDir(), "a.sav")
			g.SetBot(false)
			for g.Level().Waves != nil && gametest.Inspect(g.Sim()).Monsters.Count() < 1000 {
				g.Step(c.Intent{})
			}
			must.Do(b, save.Write(path, g.Snapshot()))
			run(b, g, path)
		})
	}
}

// BenchmarkSave includes keeping the previous file, and syncing both to the disk.
func BenchmarkSave(b *testing.B) {
	eachSave(b, func(b *testing.B, g *game.Game, path string) {
		for b.Loop() {
			must.Do(b, save.Write(path, g.Snapshot()))
		}
	})
}

func BenchmarkLoad(b *testing.B) {
	eachSave(b, func(b *testing.B, g *game.Game, path string) {
		for b.Loop() {
			state, err := save.Read(path)
			must.Do(b, err)
			_, err = game.Resume(g.Pack(), state)
			must.Do(b, err)
		}
	})
}

// BenchmarkSeek jumps about in an hour of the autopilot playing, and reports the file's size.
func BenchmarkSeek(b *testing.B) {
	const hour = 60 * 60 * c.TicksPerSecond
	g, path := underWay(b, "endless", 0), filepath.Join(b.TempDir(), "a.rec")
	recorder, err := record.Create(path)
	must.Do(b, err)
	recorder.Follow(g)
	for range hour {
		g.Step(c.Intent{})
		if g.Outcome() == game.Won {
			must.Do(b, g.Next())
		}
	}
	must.Do(b, recorder.Close())
	player, err := record.Open(path, func([]content.Mod) (*content.Pack, error) { return g.Pack(), nil })
	must.Do(b, err)

	dice := fixed.Rand(1)
	for b.Loop() {
		must.Do(b, player.Seek(dice.Below(hour)))
	}
	file, err := os.Stat(path)
	must.Do(b, err)
	b.ReportMetric(float64(file.Size())/1e6, "MB/hour")
}
