package export

import (
	"ttyrant/frontend/cells"
	"ttyrant/frontend/frame"
	"ttyrant/game"
	"ttyrant/world/rules"
	"ttyrant/world/scene"
)

// Camera draws a game's frames without a terminal.
type Camera struct {
	*frame.Renderer
	screen frame.Screen
	rules  *rules.Rules
	view   scene.Scene
	buffer cells.Buffer
}

// NewCamera returns a Camera with the default look.
func NewCamera(content *rules.Rules, screen frame.Screen) *Camera {
	return &Camera{Renderer: frame.New(content), screen: screen, rules: content}
}

// Shoot returns what a seat sees now. It is good until the next call.
func (c *Camera) Shoot(g *game.Game, seat int) *cells.Buffer {
	if content := g.Pack().Rules; content != c.rules {
		c.rules = content
		c.SetRules(content)
	}
	c.View = frame.FirstPerson
	if g.Mode().Arcade {
		c.View = frame.Arcade
	}
	g.Render(seat, &c.view)
	c.Draw(&c.buffer, &c.view, c.screen)
	return &c.buffer
}
