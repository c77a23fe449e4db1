package render

import (
	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/ecs/fixed"
	"ttyrant/world/scene"
)

// drawRange is how far off a monster or a missile is still put in the Scene.
const drawRange = 64 * fixed.One

// fallTicks is how long a dead player takes to reach the floor.
const fallTicks = 40

// Frame is the Scene that is being filled, and whose it is.
type Frame struct {
	ecs.Helper
	clock *c.Clock

	Scene  *scene.Scene `ecs:"own"`
	Viewer ecs.Entity
	// Eye is where the viewer sees from.
	Eye scene.Point
	// Afterwards counts the steps since the level was won or lost.
	Afterwards c.Ticks
	// Players and Guided list the billboards of the players, and of the bodies that a plug-in moves, for plug-ins to adorn.
	Players, Guided []DrawnBody
}

// DrawnBody is a body and its place in Scene.Billboards.
type DrawnBody struct {
	Entity    ecs.Entity
	Billboard int
}

// Now is the time that the picture goes by, which runs on when the world stands still.
func (f *Frame) Now() c.Ticks { return f.clock.Now + f.Afterwards }

// Left returns how much is left, from 1 down to 0, of a span that ends at a moment.
func (f *Frame) Left(until, span c.Ticks) fixed.Num { return Progress(until-f.Now(), span) }

// flash returns how white a body's last wound makes it. It stops short, so that one under automatic fire keeps its colours.
func (f *Frame) flash(appearance *c.Appearance) fixed.Num {
	const flashTicks = 6
	if appearance.Resisted {
		return 0
	}
	return f.Left(appearance.WoundedAt+flashTicks, flashTicks) * 2 / 3
}

// Add adds a billboard if it is in range, and reports whether it did.
func (f *Frame) Add(board *scene.Billboard) bool {
	inRange := board.Within(f.Eye.Vec, drawRange)
	if inRange {
		f.Scene.Billboards = append(f.Scene.Billboards, *board)
	}
	return inRange
}

// last pairs a body with the billboard that was just added.
func (f *Frame) last(body ecs.Entity) DrawnBody { return DrawnBody{body, len(f.Scene.Billboards) - 1} }

// Shine adds a moving light, if it has a colour and is near.
func (f *Frame) Shine(at scene.Point, color c.Color, strength, radius fixed.Num) {
	const most, reach = 48, 20 * fixed.One
	if color != 0 && len(f.Scene.Lights) < most && at.Within(f.Eye.Vec, reach) {
		f.Scene.Lights = append(f.Scene.Lights, scene.Light{Point: at, Color: color, Strength: strength, Radius: radius})
	}
}

// Fall sinks the camera and darkens the view, as far as the viewer's death has come from 0 to 1.
func (f *Frame) Fall(done fixed.Num) {
	f.Scene.Screen.Death = done
	f.Scene.Camera.Z = f.Eye.Z - (scene.EyeHeight * 3 / 4).Mul(done.Mul(done))
}

// Progress returns done/whole, from 0 to 1.
func Progress[N ~int32](done, whole N) fixed.Num {
	if done <= 0 {
		return 0
	}
	whole = max(whole, 1)
	return fixed.Ratio(int(min(done, whole)), int(whole))
}

// lag returns how far a shoved body's picture is still behind it.
func lag(appearance *c.Appearance, now c.Ticks) fixed.Vec {
	const easeTicks = 10
	left := Progress(appearance.EasedAt+easeTicks-now, easeTicks)
	return appearance.Ease.Scale(left.Mul(left))
}

func picture(sprite c.SpriteID, look *c.Look, age c.Ticks) scene.Picture {
	return scene.Picture{Sprite: sprite, Age: age, Tint: look.Tint}
}
