package session

import (
	"testing"
	"time"

	"ttyrant/app/host"
	"ttyrant/frontend/input"
	"ttyrant/game"
	"ttyrant/internal/must"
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

// hosting is a player whose game is open to guests, and whose test runs its clock.
func (h home) hosting(options game.Options) (p *player, pass func(time.Duration)) {
	p = h.together(options)
	must.Do(p.t, p.host.Share())
	return p, func(d time.Duration) {
		for range d / host.TickTime {
			p.host.Advance(p.window.now)
			p.pass(host.TickTime)
		}
	}
}

func TestAnOpenGameWaitsForAHostWhoIsAloneInAMenu(t *testing.T) {
	p, pass := newHome(t).hosting(game.Options{Mode: game.Deathmatch, Bots: 2})
	p.tap(input.Escape)
	before := p.ticks()
	pass(time.Second)
	if p.ticks() != before {
		t.Error("the pilots played on")
	}
	guest := host.New(host.Config{Pack: p.host.Pack(), Visitor: true}).Owner()
	must.Do(t, guest.Visit(p.host, "key"))
	pass(time.Second)
	if p.ticks() == before {
		t.Error("the host's menu stopped a guest's game")
	}
	guest.Leave()
	p.choose("Help")
	p.sees("Chat", "Scores")
}

func TestAHostWhoIsAloneSeesWhatTheyTypeAndIsSafeInAnotherWindow(t *testing.T) {
	p, pass := newHome(t).hosting(game.Options{Mode: game.Deathmatch, Bots: 2})
	p.tap('`')
	pass(time.Second)
	p.text()
	p.write("abc")
	p.sees("abc")
	p.tap(input.Escape)
	pass(time.Second)
	p.send(input.Event{Kind: input.FocusLost})
	before := p.ticks()
	pass(time.Second)
	if p.ticks() != before {
		t.Error("the pilots played on")
	}
}

func TestTheNextRoundWaitsForAHostWhoIsAloneAndInAnotherWindow(t *testing.T) {
	p, pass := newHome(t).hosting(game.Options{Mode: game.Deathmatch, TimeLimit: 30})
	pass(3 * time.Second)
	p.send(input.Event{Kind: input.FocusLost})
	pass(10 * time.Second)
	p.sees("Resume")
	if ticks := p.ticks(); ticks > 2 {
		t.Errorf("the round is %d ticks old", ticks)
	}
}

func TestAFlightSticksTriggerChoosesBetweenRounds(t *testing.T) {
	p, pass := newHome(t).hosting(game.Options{Mode: game.Deathmatch, TimeLimit: 30})
	pass(4 * time.Second)
	p.chooseWith(input.Down, input.PadButton1, "End the game")
	p.sees("It ends for all")
}

func TestBetweenRoundsFightingKeysEndNothingAndChatWorks(t *testing.T) {
	p, pass := newHome(t).hosting(game.Options{Mode: game.Deathmatch, TimeLimit: 30})
	pass(3 * time.Second)
	p.sees("End the game")
	for range 3 {
		p.tap('s')
		p.tap(' ')
		pass(time.Second / 2)
		p.doesNotSee("It ends for all")
	}
	p.write("tgg")
	p.tap(input.Enter)
	pass(time.Second / 10)
	p.sees("Player 1: gg")
	pass(8 * time.Second)
	p.sees("SLUICE")
}
