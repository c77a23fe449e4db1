package session

import (
	"slices"
	"strings"

	"ttyrant/app/settings"
	"ttyrant/frontend/binds"
	"ttyrant/frontend/cells"
	"ttyrant/frontend/input"
	"ttyrant/internal/command"
)

// keys is the player's binds, and what is known of the devices in use.
type keys struct {
	binds    *binds.Map
	actions  *binds.Actions
	controls *binds.Controls
	// desktop is nil for a player who has none here.
	desktop binds.Desktop

	lastPress   input.Event
	aimsByMouse bool
}

// masks are the conditions for binds that a game sets.
type masks struct {
	playing       bool
	weapon, state string
	level         map[string]string
}

func newKeys(table *command.Table, findWeapon binds.WeaponFinder, desktop binds.Desktop) *keys {
	k := &keys{actions: binds.NewActions(table, findWeapon), desktop: desktop}
	k.binds = binds.NewMap(table)
	k.controls = binds.NewControls(k.binds, k.actions)
	return k
}

func (k *keys) configure(s *settings.Settings) {
	options := &k.controls.Options
	options.Latched = s.Movement == "latched"
	options.Layout = input.Layout(slices.Index(input.QWERTY.Choices(), s.Layout))
	options.Sensitivity, options.MouseLook, options.MousePitch = s.Sensitivity, s.Mouse, s.MousePitch
	options.Assist = binds.Assist(slices.Index(binds.AssistAuto.Choices(), s.KeyAssist))
	options.TurnSpeed, options.PadLookSpeed = s.TurnSpeed, s.PadLookSpeed
	k.controls.Desktop = nil
	if s.DesktopKeys {
		k.controls.Desktop = k.desktop
	}
}

func (k *keys) noteEvent(e input.Event) {
	switch e.Kind {
	case input.Press:
		k.lastPress = e
	case input.Pointer:
		k.aimsByMouse = true
	default:
	}
}

func (k *keys) usingPad() bool { return k.lastPress.Key.IsPad() }

func (k *keys) lastPressFires() bool {
	return slices.ContainsFunc(k.binds.Keys("+attack"), func(t binds.Trigger) bool { return t.Key == k.lastPress.Key })
}

func (k *keys) setMasks(screen string, m masks) {
	if m.playing {
		k.binds.SetLevelMasks(m.level)
	}
	k.setMask("mode", screen)
	k.setMask("weapon", m.weapon)
	k.setMask("state", m.state)
}

// setMask clears a mask whose value no bind could name, as some weapons' ids are.
func (k *keys) setMask(name, value string) {
	if err := k.binds.SetMask(name, value); err != nil {
		_ = k.binds.SetMask(name, "") // clearing cannot fail
	}
}

// describe names one key for each command, or all the keys of a single command.
func (k *keys) describe(commands ...string) string {
	const room = 18
	var names []string
	separator := " "
	if len(commands) == 1 {
		names, separator = k.controls.Hints(commands[0]), ", "
	} else {
		for _, command := range commands {
			names = append(names, k.controls.Hint(command))
		}
	}
	for len(names) > 1 && cells.Width(strings.Join(names, separator)) > room {
		names = names[:len(names)-1]
	}
	if text := strings.TrimSpace(strings.Join(names, separator)); text != "" {
		return text
	}
	return "none"
}
