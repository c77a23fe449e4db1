package session

import (
	"testing"
	"time"

	"ttyrant/frontend/input"
	"ttyrant/game"
)

func (h home) together(options game.Options) *player {
	options.Players, options.Seed = max(options.Players, 1), 1
	return h.start(launch{Play: true}, options)
}

func (p *player) write(text string) {
	for _, r := range text {
		p.send(input.Event{Kind: input.Press, Key: input.Key(r), Text: r})
	}
}

func TestADeathmatchForOneFromTheTitleToTheNextArena(t *testing.T) {
	p := newHome(t).title()
	p.choose("NEW GAME", "Deathmatch", "Normal")
	p.sees("0/15")
	p.tap(input.Tab)
	p.sees("first to 15", "Frags", "Awk", "Bash", "Cron")
	p.tap(input.Tab)
	p.doesNotSee("Frags")
	p.run("wait 21600")
	p.sees("takes the round", "4. ")
	p.pass(time.Second)
	p.choose("Next arena")
	p.sees("SLUICE", "0/15")
}

func TestChatIsShownAsTextAndThenGoes(t *testing.T) {
	p := newHome(t).together(game.Options{Level: "range", Players: 2})
	p.write("t")
	p.write("wait; quit")
	p.tap(input.Enter)
	p.sees("Player 1: wait; quit")
	if p.Done() || p.window.typing {
		t.Error("the line ran as a command, or the keys were not given back")
	}
	p.notices.fail(p.seat.Say("a\x1b[2Jb\nc", p.window.now))
	p.pass(time.Second / 10)
	p.doesNotSee("\x1b")
	p.sees("[2Jb c")
	for range 5 {
		p.run("say again")
	}
	p.sees("too much chat")
	p.pass(11 * time.Second)
	p.doesNotSee("again")
}

func TestTheFallenWatchAFriend(t *testing.T) {
	p := newHome(t).together(game.Options{Level: "range", Players: 2})
	p.sees("Player 2 ♥10")
	p.run("teleport 5.5 5.5; hurt 99")
	p.pass(time.Second / 2)
	p.doesNotSee("watching")
	p.pass(time.Second)
	p.sees("watching Player 2", "a friend can revive you")
	p.run("wait 900")
	p.doesNotSee("watching")
}

func TestASpectatorLeavesTheFightAndComesBack(t *testing.T) {
	p := newHome(t).together(game.Options{Mode: game.Deathmatch, Bots: 2})
	p.tap(input.Escape)
	p.choose("Spectate")
	p.sees("watching Awk")
	p.tap(' ')
	p.pass(time.Second / 10)
	p.sees("watching Bash")
	if !p.game().Status(0).Player.Absent {
		t.Error("the spectator's body is still in the fight")
	}
	p.tap(input.Escape)
	p.choose("Play again")
	p.doesNotSee("watching")
}
