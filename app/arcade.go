package app

import (
	"fmt"

	"ttyrant/app/save"
	"ttyrant/frontend/frame"
	"ttyrant/frontend/ui"
	"ttyrant/game"
)

// inLanes reports whether the game on the screen is a maze chase, which has
// its own view, goes from round to round by itself, and is played for a score.
func (a *App) inLanes() bool { return a.stage != atTitle && a.game != nil && a.game.Mode().Arcade }

// homeView is the view that the game is played in. A maze keeps the one that the player last chose.
func (a *App) homeView() frame.View {
	if a.inLanes() && !a.play.insideMaze {
		return frame.Arcade
	}
	return frame.FirstPerson
}

// recallBestScore shows the score to beat.
func (a *App) recallBestScore() {
	if a.renderer.HUD.Best = 0; !a.inLanes() {
		return
	}
	bests, err := save.LoadBests(a.config.DataDir)
	if a.fail(err); err == nil {
		a.renderer.HUD.Best = bests.Score(a.game)
	}
}

// endRound goes on to the next round, or shows how the game ended.
func (a *App) endRound() {
	a.submitBest()
	if a.game.Outcome() == game.Won && !a.game.Last() && a.table.Exec("", "next") == nil {
		return
	}
	a.openVerdict(a.scorePage)
}

func (a *App) scorePage() page {
	score, best := a.game.Score(0), a.renderer.HUD.Best
	p := page{Banner: "Game over", Mood: ui.Grim, Width: 48}
	if a.game.Outcome() == game.Won {
		p.Banner, p.Mood = "All clear", ui.Proud
	}
	if score > best && !a.game.Cheated() {
		p.Text, best = "★ A new best score ★", score
	}
	p.Facts = []ui.Fact{
		{Label: "Score", Value: fmt.Sprint(score)}, {Label: "Best", Value: fmt.Sprint(best)}, {Label: "Round", Value: fmt.Sprint(a.game.Stage() + 1)},
	}
	p.Items = []ui.Item{{Label: "Play again", Choose: a.playAgain}, {Label: "Load", Choose: a.openLoad}, a.titleItem()}
	return p
}

// playAgain starts a new run with the options of the one that has ended.
func (a *App) playAgain() {
	g, err := game.New(a.game.Pack(), a.game.Options())
	if a.fail(err); err == nil {
		a.begin(g)
	}
}

func (a *App) lanesHelpPage() page {
	p := page{
		Title: "Help", Width: 76, Items: []ui.Item{a.backItem()},
		Footnote: "You keep moving. Press a direction early: it is taken at the first opening. Eat every pellet; a large one lets you eat the chasers.",
	}
	for _, row := range [][]string{
		{"Steer", "steer north", "steer west", "steer south", "steer east"},
		{"Turn, in first person", "steer left", "steer back", "steer right"},
		{"Change the view", "map"},
		{"Radar", "minimap"},
		{"Menu", "menu"},
		{"Pause", "pause"},
		{"Quick save, load", "save", "load"},
		{"Sound", "mute"},
		{"Console", "console"},
		{"Quit", "askquit"},
	} {
		p.Facts = append(p.Facts, ui.Fact{Label: row[0], Value: a.keysFor(row[1:]...)})
	}
	return p
}
