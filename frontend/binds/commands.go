package binds

import (
	"fmt"
	"slices"
	"strings"

	"ttyrant/frontend/input"
	"ttyrant/internal/command"
)

const maxPriority = 1_000_000

func (m *Map) addCommands() {
	m.table.Add(
		command.Command{
			Name: "bind", Usage: "[[-]MASK:VALUE]... KEY COMMAND", Help: "make a key run a command, and keep it in binds.cfg",
			Run: m.runBind, Complete: m.completeBind,
		},
		command.Command{
			Name: "unbind", Usage: "[[-]MASK:VALUE]... KEY", Help: "take a key's bind away",
			Run: m.runBind, Complete: m.completeBind,
		},
		command.Command{Name: "binds", Usage: "[KEY]", Help: "list the binds, or those of one key", Startup: true, Run: m.listBinds, Complete: m.completeBind},
		command.Command{Name: "bindmasks", Help: "list the active masks", Startup: true, Run: m.listMasks},
		command.Command{
			Name: "mask", Usage: "NAME [VALUE]", Help: "set a mask for this game; no value clears it", Gameplay: true, Startup: true,
			Check: func(args []string) error { return maskOf(args).check() },
			Run: func(call command.Call) error {
				wanted := maskOf(call.Args)
				return m.SetMask(wanted.name, wanted.value)
			},
		},
		command.Command{
			Name: "maskpriority", Usage: "NAME[:VALUE] N", Help: "say what a mask adds to a bind's weight, in place of 1", Startup: true,
			Run: func(call command.Call) error { return m.declarePriority(m.priorities, call) },
		},
	)
}

func maskOf(args []string) mask { return mask{args[0], strings.Join(args[1:], "")} }

func (m *Map) declarePriority(into map[mask]int, call command.Call) error {
	name, value, _ := strings.Cut(strings.ToLower(call.Args[0]), ":")
	of := mask{name, value}
	if err := of.check(); err != nil {
		return err
	}
	n, err := call.Int(1, -maxPriority, maxPriority)
	if err == nil {
		into[of] = n
	}
	return err
}

// checkedBind parses a bind or unbind statement, and passes its commands through check.
func checkedBind(s command.Statement, check func(command.Statement) error) (*bind, error) {
	b, err := parseBind(s)
	if err != nil {
		return nil, err
	}
	for _, inner := range b.statements {
		if err := check(inner); err != nil {
			return nil, inner.BlameWord(0, err)
		}
	}
	return b, nil
}

func (m *Map) runBind(call command.Call) error {
	b, err := checkedBind(command.Statement{Words: append([]string{call.Name}, call.Args...)}, m.table.Check)
	if err != nil {
		return err
	}
	if b.statements == nil && !slices.ContainsFunc(m.active, func(old *bind) bool { return b.covers(old.place) }) {
		return fmt.Errorf("nothing is bound to %v; \"binds %v\" shows that key under all masks", b.place, b.trigger.Key)
	}
	return m.record(b)
}

func (m *Map) listBinds(call command.Call) error {
	var only Trigger
	if len(call.Args) == 1 {
		var err error
		only, err = parseTrigger(call.Args[0])
		if err != nil {
			return err
		}
	}
	for _, b := range m.active {
		if only.Key == 0 || only.Key == b.trigger.Key {
			call.Printf("%v", b)
		}
	}
	return nil
}

func (m *Map) listMasks(call command.Call) error {
	for _, active := range slices.SortedStableFunc(slices.Values(m.masks), func(a, b mask) int { return strings.Compare(a.name, b.name) }) {
		call.Printf("%v", active)
	}
	return nil
}

func (m *Map) completeBind(before []string) []string {
	switch _, rest, err := parsePlace(before); {
	case err != nil:
		return input.KeyNames()
	case len(rest) == 0:
		return m.table.Names()
	}
	return nil
}
