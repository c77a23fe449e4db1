package binds

import (
	"fmt"
	"math"
	"slices"
	"strconv"

	"ttyrant/components"
	"ttyrant/internal/command"
)

// action is something that is held. Each of the first eight is next to its opposite.
type action uint8

const (
	forward action = iota
	back
	strafeLeft
	strafeRight
	turnLeft
	turnRight
	lookUp
	lookDown
	sprint
	attack
	altAttack
	// otherAction stands for any "+" command that was added elsewhere.
	otherAction
	noAction
)

var actionWords = [otherAction]struct{ name, help string }{
	{"+forward", "walk forward"}, {"+back", "walk backward"}, {"+left", "strafe left"}, {"+right", "strafe right"},
	{"+turnleft", "turn left"}, {"+turnright", "turn right"}, {"+lookup", "look up"}, {"+lookdown", "look down"},
	{"+sprint", "sprint"}, {"+attack", "fire"}, {"+altattack", "use the second fire"},
}

func (a action) moves() bool      { return a <= strafeRight }
func (a action) walks() bool      { return a <= back }
func (a action) aims() bool       { return a >= turnLeft && a <= lookDown }
func (a action) turns() bool      { return a == turnLeft || a == turnRight }
func (a action) byDegree() bool   { return a.moves() || a.aims() }
func (a action) fires() bool      { return a == attack || a == altAttack }
func (a action) opposite() action { return a ^ 1 }

// holder is one key that holds an action down.
type holder struct {
	key    int32
	degree float32
}

type actionState struct {
	holders []holder
	// tapped is the degree of a fresh press since the last tick, so that no tap is lost.
	tapped float32
}

func (s *actionState) degree() float32 {
	degree := s.tapped
	for _, h := range s.holders {
		degree = max(degree, h.degree)
	}
	return degree
}

// Actions turns the player's commands, such as "+forward" and "reload", into
// one Intent a tick. It needs no keys, so a script can use it alone.
type Actions struct {
	held [otherAction]actionState
	// once holds what acts for a single tick.
	once components.Intent
}

// WeaponFinder returns the weapon with the given name, or an error for the user.
type WeaponFinder func(name string) (components.WeaponID, error)

// NewActions adds the player's commands to table.
func NewActions(table *command.Table, findWeapon WeaponFinder) *Actions {
	a := &Actions{}
	for i, word := range actionWords {
		state := &a.held[i]
		table.Add(
			command.Command{Name: word.name, Help: word.help + ", until -" + word.name[1:], Gameplay: true, Run: state.hold},
			command.Command{Name: "-" + word.name[1:], Gameplay: true, Run: state.release},
		)
	}
	const cycling = components.NextWeapon | components.PrevWeapon
	button := func(name, help string, set, unset components.Buttons) command.Command {
		return command.Command{Name: name, Help: help, Gameplay: true, Run: func(command.Call) error {
			a.once.Buttons = a.once.Buttons&^unset | set
			return nil
		}}
	}
	directions := components.NoHeading.Choices()[1:]
	table.Add(
		button("reload", "reload the weapon in hand", components.Reload, 0),
		button("use", "press a switch or push a secret wall", components.Use, 0),
		button("aboutface", "turn right round", components.AboutFace, 0),
		button("nextweapon", "take the next weapon", components.NextWeapon, cycling),
		button("prevweapon", "take the previous weapon", components.PrevWeapon, cycling),
		command.Command{
			Name: "weapon", Usage: "NAME|SLOT", Help: "take a weapon, or the next one in a slot", Gameplay: true,
			Run: func(call command.Call) error { return a.chooseWeapon(call.Args[0], findWeapon) },
		},
		command.Command{
			Name: "steer", Usage: "DIRECTION", Gameplay: true,
			Help:     "in a maze, turn north, south, east, west, left, right, back or ahead at the next opening",
			Complete: func([]string) []string { return directions },
			Check: func(args []string) error {
				_, err := command.Choose("direction", args[0], directions)
				return err
			},
			Run: func(call command.Call) error {
				i, err := command.Choose("direction", call.Args[0], directions)
				a.once.Steer = components.East + components.Heading(i)
				return err
			},
		},
	)
	return a
}

func (s *actionState) hold(call command.Call) error {
	if !call.Continued {
		s.tapped = max(s.tapped, call.Degree)
	}
	for i := range s.holders {
		if s.holders[i].key == call.Holder {
			s.holders[i].degree = call.Degree
			return nil
		}
	}
	s.holders = append(s.holders, holder{call.Holder, call.Degree})
	return nil
}

// release lets go for one key. Typed, it lets go for all, which frees a stuck key.
func (s *actionState) release(call command.Call) error {
	s.holders = slices.DeleteFunc(s.holders, func(h holder) bool { return call.Holder == 0 || h.key == call.Holder })
	return nil
}

// cancel takes back one key's press of an action, before any tick has seen it.
func (a *Actions) cancel(of action, key int32) {
	state := &a.held[of]
	state.tapped = 0
	state.holders = slices.DeleteFunc(state.holders, func(h holder) bool { return h.key == key })
}

func (a *Actions) chooseWeapon(word string, find WeaponFinder) error {
	slot, err := strconv.Atoi(word)
	if err != nil {
		id, err := find(word)
		if err == nil {
			a.once.Weapon, a.once.Slot = id, 0
		}
		return err
	}
	if slot < 1 || slot > 9 {
		return fmt.Errorf("there is no slot %d: they run from 1 to 9", slot)
	}
	a.once.Weapon, a.once.Slot = 0, uint8(slot)
	return nil
}

// Intent returns what the player asks for in this tick. Call it once a tick.
func (a *Actions) Intent() components.Intent {
	intent := a.once
	if intent.Weapon != 0 || intent.Slot != 0 {
		intent.Buttons &^= components.NextWeapon | components.PrevWeapon
	}
	intent.Forward, intent.Strafe = a.axis(forward), a.axis(strafeRight)
	intent.TurnRate, intent.LookRate = a.axis(turnRight), a.axis(lookUp)
	intent.Buttons |= a.buttons(sprint, components.Sprint, 0) |
		a.buttons(attack, components.Attack, components.AttackPress) |
		a.buttons(altAttack, components.AltAttack, components.AltPress)

	a.once = components.Intent{}
	for i := range a.held {
		a.held[i].tapped = 0
	}
	return intent
}

func (a *Actions) axis(positive action) int8 {
	return int8(math.Round(float64(a.held[positive].degree()-a.held[positive.opposite()].degree()) * components.Full))
}

func (a *Actions) buttons(of action, held, pressed components.Buttons) components.Buttons {
	switch state := &a.held[of]; {
	case state.tapped > 0:
		return held | pressed
	case state.degree() > 0:
		return held
	}
	return 0
}

// ReleaseAll lets go of every action, and forgets what has not acted yet.
func (a *Actions) ReleaseAll() {
	a.once = components.Intent{}
	for i := range a.held {
		a.held[i] = actionState{holders: a.held[i].holders[:0]}
	}
}
