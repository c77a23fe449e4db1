package session

import (
	"testing"
	"time"

	"ttyrant/app/save"
	"ttyrant/frontend/input"
	"ttyrant/game"
	"ttyrant/internal/must"
	"ttyrant/world/rules"
)

const tale = `
[campaign.tale]
name = "A tale"
levels = ["door", "hall"]
ending = "That was all."
credits = ["# Made by", "", "", "", "", "", "", "", "", "", "", "", "", "", "the last line"]
[level.door]
intro = "You knock."
map = '''
#######
#>...X#
#######
'''
[level.hall]
intro = "You are let in."
messages = [{ on_signal = "halt", effect = "crash", seconds = 30 }]
legend = { c = { send = "halt" } }
map = '''
#########
#c.>.b.X#
#########
'''
`

func (h home) tale(play bool, options game.Options) *player {
	return h.start(launch{Play: play, Mods: []string{h.write("tale.toml", tale)}}, options)
}

func TestACampaignFromItsFirstIntroToItsCredits(t *testing.T) {
	p := newHome(t).tale(false, game.Options{})
	p.choose("NEW GAME", "A tale", "Normal")
	p.pass(time.Second)
	p.sees("LEVEL 1 OF 2", "You knock.")
	if p.ticks() > 0 {
		t.Error("the level runs under its intro")
	}
	p.tap(input.Enter)
	p.enter("hurt 3; restart checkpoint")
	p.doesNotSee("You knock.")
	p.hold('w', 3*time.Second)
	p.tap(input.Enter)
	p.sees("You are let in.")
	p.tap(input.Enter)
	p.hold('w', 3*time.Second)
	p.tap(input.Enter)
	p.sees("That was all.")
	p.doesNotSee("PISTOL")
	if music := rules.Name(p.sound.rules, p.mode.music().Music); music != "victory" {
		t.Errorf("the music is %q", music)
	}
	p.tap(input.Enter)
	p.sees("Deaths", "Ranks", "· 3")
	p.doesNotSee("Counted over")
	p.tap(input.Enter)
	p.sees("MADE BY")
	p.doesNotSee("the last line")
	p.pass(20 * time.Second)
	p.sees("the last line")
	p.tap(input.Enter)
	if !p.atTitle() {
		t.Error("the credits do not lead to the title")
	}
}

func TestACheckpointIsAutosavedAndOfferedFirst(t *testing.T) {
	p := newHome(t).tale(true, game.Options{Level: "2"})
	p.doesNotSee("You are let in.")
	p.enter("teleport 5.5 1.5")
	p.pass(time.Second)
	p.sees("CHECKPOINT")
	p.enter("hurt 99")
	p.pass(3 * time.Second)
	p.sees("▶ Back to the checkpoint", "Restart level")
	p.terminate()
	latest, _ := p.host.Saves().Latest()
	if must.Get(save.Read(latest.Path)).Checkpoint == nil {
		t.Error("the autosave has no checkpoint")
	}
}

func TestTheMenuAndQuitWorkInACrash(t *testing.T) {
	p := newHome(t).tale(true, game.Options{Level: "2"})
	p.enter("teleport 1.5 1.5")
	p.pass(time.Second)
	p.sees("TYRANT IS IN CONTROL")
	p.tap(input.Escape)
	p.choose("Resume")
	p.sees("TYRANT IS IN CONTROL")
	p.tap('q')
	p.choose("Quit")
	if !p.Done() {
		t.Error("it did not quit")
	}
}
