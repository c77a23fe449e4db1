// Package gametest starts games for tests and benchmarks.
package gametest

import (
	"io"
	"testing"

	"ttyrant/app/script"
	c "ttyrant/components"
	"ttyrant/content"
	"ttyrant/game"
	"ttyrant/internal/must"
)

// New starts a run of the base game.
func New(t testing.TB, options game.Options) *game.Game {
	t.Helper()
	g, err := game.New(must.Get(content.Load()), options)
	must.Do(t, err)
	return g
}

// Play starts a game as `ttyrant sim` does, and runs some commands in it.
func Play(t testing.TB, pack *content.Pack, options game.Options, commands string) *script.Runner {
	t.Helper()
	runner, err := script.New(pack, options, io.Discard)
	must.Do(t, err)
	must.Do(t, runner.Run("", commands))
	return runner
}

// Mirror returns a journal that plays another game's Intents in this one.
func Mirror(g *game.Game) game.Journal { return mirror{g} }

type mirror struct{ *game.Game }

func (m mirror) Stepped(intents []c.Intent) { m.Step(intents...) }
func (mirror) Ran(int, string)              {}
func (mirror) Replaced()                    {}
