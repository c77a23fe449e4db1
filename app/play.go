package app

import (
	"errors"
	"time"

	"ttyrant/components"
	"ttyrant/ecs/fixed"
	"ttyrant/frontend/frame"
	"ttyrant/frontend/input"
	"ttyrant/game"
)

// fallTicks is how long the fall plays before the death screen.
const fallTicks = 70

// play is what the app keeps about the game in hand, beside the game itself.
type play struct {
	// halted stops the world with no menu over it, for stepping.
	halted bool
	// deadFor counts the ticks since the death, and botLeft those that `bot` still has.
	deadFor, botLeft int
	// ended is set once a win or a death has its screen.
	ended bool
	// untouched is set until the player does something in a new run, which until then has no autosave.
	untouched bool
	// autosaveFailed is set while the last try has failed.
	autosaveFailed bool
	// recorderStopped is set once the player has been told of that.
	recorderStopped bool
	// insideMaze is set while the player prefers a maze in first person.
	insideMaze bool
	// arc is the HUD's at the last tick. It only rises on a hit.
	arc fixed.Num

	// awayEditing is set while the firing range is paused only because it lost the focus.
	awayEditing bool

	lastPress   input.Event
	aimsByMouse bool
	tutorial    tutorial
	captions    captions

	titleMusic components.MusicID
	// backdropLeft counts down to the title's next level, and backdrops counts those shown.
	backdropLeft, backdrops int
}

var errNoGame = errors.New("no game is being played")

// begin makes a new game the player's.
func (a *App) begin(g *game.Game) {
	a.enter(g)
	a.play.untouched = true
	a.startLevel()
}

// enter makes a new or loaded game the player's.
func (a *App) enter(g *game.Game) {
	a.binds.ClearMasks()
	a.game, a.stage, a.play.botLeft = g, playing, 0
	a.play.untouched = false
	a.use(g.Pack())
	a.debug.attach(g)
	a.recallBestScore()
	if a.recorder != nil {
		a.recorder.Follow(g)
	}
	a.resume()
}

// resume goes to live play from wherever the world has just jumped to.
func (a *App) resume() {
	a.closeAll()
	a.play.halted, a.play.ended, a.play.deadFor, a.play.captions = false, false, 0, captions{}
	a.renderer.View = a.homeView()
	a.clock.stop()
	a.observe()
}

func (a *App) startLevel() {
	a.resume()
	a.fail(a.autosave())
	if a.trial != nil {
		a.fail(a.trial.setUp(a))
	}
}

func (a *App) tickPlay() {
	intent := a.controls.Intent(a.now)
	if a.play.untouched && acts(intent) {
		a.play.untouched = false
		a.fail(a.autosave()) // the one that the level's start went without
	}
	if a.settings.AutoReload {
		intent.Buttons |= components.AutoReload
	}
	if a.settings.AimAssist && a.play.lastPress.Key.IsPad() {
		intent.Buttons |= components.AimAssist
	}
	a.game.Step(intent)
	a.observe()
	a.hear()
	a.teach(intent)
	if a.trial != nil {
		a.fail(a.trial.tick(a))
	}
	if a.play.botLeft > 0 {
		if a.play.botLeft--; a.play.botLeft == 0 || a.game.Outcome() != game.Playing {
			a.play.botLeft = 0
			a.game.SetBot(false)
		}
	}
	if a.scene.HUD.Arc > a.play.arc {
		a.feelHit()
	}
	a.play.arc = a.scene.HUD.Arc
	a.watchRecorder()
	a.judge()
}

// acts reports whether the player does more than look about.
func acts(intent components.Intent) bool {
	return intent.Forward != 0 || intent.Strafe != 0 || intent.Buttons != 0 || intent.Steer != 0
}

// watchRecorder tells the player, once, that the recording has stopped.
func (a *App) watchRecorder() {
	if a.recorder != nil && !a.play.recorderStopped && a.recorder.Err() != nil {
		a.play.recorderStopped = true
		a.fail(a.recorder.Err())
	}
}

func (a *App) feelHit() {
	// The map does not stop the world, so it gets out of the way of a fight.
	if a.renderer.View == frame.Map {
		a.renderer.View = frame.FirstPerson
	}
	if a.pads != nil && a.settings.Rumble && a.play.lastPress.Key.IsPad() {
		a.pads.Rumble(0.8, 200*time.Millisecond)
	}
}

// judge opens the screen of a win or a death, once.
func (a *App) judge() {
	outcome := a.game.Outcome()
	if outcome == game.Dead {
		a.play.deadFor++
	}
	if a.play.ended || outcome == game.Playing || outcome == game.Dead && a.play.deadFor < fallTicks {
		return
	}
	a.play.ended = true
	if outcome == game.Won {
		a.play.untouched = false
	}
	a.renderer.View = a.homeView()
	if a.inLanes() {
		a.endRound()
		return
	}
	build, best := a.deathPage, a.submitBest()
	if outcome == game.Won {
		build = a.intermissionPage
	}
	a.openVerdict(func() page {
		p := build()
		if best {
			p.Text = "★ A new personal best ★"
		}
		return p
	})
}

// openVerdict opens a screen that cannot be backed out of.
func (a *App) openVerdict(build func() page) {
	a.closeAll()
	a.interrupt(build).fixed = true
	a.refresh()
}

// run runs a line of commands for a menu, and shows its error.
func (a *App) run(line string) { a.fail(a.table.Exec("", line)) }

// leave ends the player's game and keeps its progress. It reports whether it could.
func (a *App) leave() bool {
	err := a.autosave()
	a.fail(err)
	return err == nil
}
