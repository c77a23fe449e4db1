// Package settings holds what the player has chosen: the values, one table that
// describes them to the menus and to `set`, and the file that keeps them.
package settings

import (
	"ttyrant/frontend/binds"
	"ttyrant/frontend/cells"
	"ttyrant/frontend/input"
	"ttyrant/frontend/ui"
)

// Settings is every choice. Numbers are percentages unless they say otherwise.
type Settings struct {
	Graphics, Color string
	// FieldOfView is in degrees. It, MaxCols and MaxRows are automatic at 0.
	FieldOfView, MaxCols, MaxRows int
	Brightness                    int
	Minimap                       bool
	Crosshair                     string

	Sound                      bool
	EffectsVolume, MusicVolume int
	Captions                   bool

	Movement, Layout, KeyAssist string
	AutoReload, DesktopKeys     bool
	TurnSpeed                   int
	Mouse, MousePitch           bool
	Sensitivity                 int

	Pad, PadInvert, AimAssist, Rumble bool
	PadDeadZone, PadLookSpeed         int
	// PadRate is in polls a second.
	PadRate int

	Shake, Bob, GameSpeed int
	HighContrast, Hints   bool
	Record                bool

	// Name is what other players see. Without one they see "Player" and a number.
	Name string

	// Mods are those switched on in the menu, in load order.
	Mods []string
}

// Defaults returns the settings of a first run.
func Defaults() Settings {
	return Settings{
		Graphics: "auto", Color: "auto", Brightness: 100, Minimap: true, Crosshair: "cross",
		Sound: true, EffectsVolume: 100, MusicVolume: 70,
		Movement: "hold", Layout: "qwerty", KeyAssist: "auto", AutoReload: true, DesktopKeys: true, TurnSpeed: 100,
		Mouse: true, MousePitch: true, Sensitivity: 50,
		Pad: true, AimAssist: true, Rumble: true, PadDeadZone: 15, PadLookSpeed: 100, PadRate: 250,
		Shake: 100, Bob: 100, GameSpeed: 100, Hints: true, Record: true,
	}
}

// Group is one page of the settings menu.
type Group struct {
	Title, Help string
	Options     []Option
}

// Groups describes each setting but Mods. The options read and change s.
func (s *Settings) Groups() []Group {
	return []Group{
		{"Video", "Resolution, colour, field of view and the HUD.", []Option{
			{"graphics", "Graphics", "How the picture is drawn. Pixels and sixel are real images; octants and sextants need a font that has them.",
				word{&s.Graphics, []string{"auto", "pixels", "sixel", "blocks", "octant", "sextant", "quadrant", "half", "ascii"}}},
			{"color", "Colours", "How many colours to send. Try truecolor if auto looks banded.",
				word{&s.Color, []string{"auto", "truecolor", "256", "16", "none"}}},
			{"fov", "Field of view", "Degrees across. On auto a wider window shows more.",
				number{&s.FieldOfView, 60, 100, 1, "°", true}},
			{"brightness", "Brightness", "Lifts or deepens the picture's light.", percent(&s.Brightness, 50, 200, 5)},
			{"crosshair", "Crosshair", "Its shape. Hits and kills are marked even when it is off.",
				word{&s.Crosshair, ui.Cross.Choices()}},
			{"minimap", "Minimap", "Shows what you have seen in the top right corner.", toggle{&s.Minimap}},
			{"max_cols", "Most columns", "Keeps the game this narrow in a wider window, which is faster.",
				number{&s.MaxCols, ui.MinCols, cells.MaxCols, 10, "", true}},
			{"max_rows", "Most rows", "Keeps the game this short in a taller window, which is faster.",
				number{&s.MaxRows, ui.MinRows, cells.MaxRows, 2, "", true}},
		}},
		{"Sound", "What you hear, and captions.", []Option{
			{"sound", "Sound", "Switches all sound on or off.", toggle{&s.Sound}},
			{"effects_volume", "Effects", "The volume of weapons, monsters and menus.", percent(&s.EffectsVolume, 0, 100, 2)},
			{"music_volume", "Music", "The volume of the music.", percent(&s.MusicVolume, 0, 100, 2)},
			{"captions", "Captions", "Names each sound on the screen, with an arrow to where it came from.", toggle{&s.Captions}},
		}},
		{"Mouse and keyboard", "Mouse look, how move keys hold, and the keyboard's layout.", []Option{
			{"mouse", "Mouse", "Aims, fires and picks from menus. Off leaves the mouse to the terminal.", toggle{&s.Mouse}},
			{"sensitivity", "Sensitivity", "How far the mouse turns the view: a third at 0, three times at 100.",
				percent(&s.Sensitivity, 0, 100, 1)},
			{"mouse_pitch", "Mouse looks up", "Off keeps the view level while the mouse turns it.", toggle{&s.MousePitch}},
			{"turn_speed", "Key turn speed", "How fast a held key turns the view, and how far a tap does.", percent(&s.TurnSpeed, 50, 200, 5)},
			{"key_assist", "Key assist", "Helps keys to aim and to find doors. On auto, only where they have no releases.",
				word{&s.KeyAssist, binds.AssistAuto.Choices()}},
			{"desktop_keys", "Desktop keys", "Asks X11 or macOS when a key is let go, if the terminal does not say.", toggle{&s.DesktopKeys}},
			{"movement", "Move keys", "Latched keeps you moving until you press the opposite key.",
				word{&s.Movement, []string{"hold", "latched"}}},
			{"layout", "Layout", "Keeps WASD in place where the terminal reports only letters.",
				word{&s.Layout, input.QWERTY.Choices()}},
			{"auto_reload", "Auto reload", "An empty weapon reloads by itself.", toggle{&s.AutoReload}},
		}},
		{"Controller", "Dead zone, look speed, aim assist and rumble.", []Option{
			{"pad", "Controller", "Reads game controllers.", toggle{&s.Pad}},
			{"pad_dead_zone", "Dead zone", "How far a stick moves before it counts. Raise it if the view drifts.",
				percent(&s.PadDeadZone, 0, 50, 1)},
			{"pad_look_speed", "Look speed", "How fast the right stick turns the view.", percent(&s.PadLookSpeed, 25, 200, 5)},
			{"pad_invert", "Invert look", "Pushing the right stick up looks down.", toggle{&s.PadInvert}},
			{"aim_assist", "Aim assist", "Gently draws a controller's aim to a monster near the crosshair.", toggle{&s.AimAssist}},
			{"rumble", "Rumble", "Shakes the controller when you are hit.", toggle{&s.Rumble}},
			{"pad_rate", "Polls a second", "How often Windows reads a controller.",
				number{&s.PadRate, 50, 1000, 50, "", false}},
		}},
		{"Comfort", "Shake, bob, contrast, game speed and more.", []Option{
			{"shake", "Screen shake", "How hard blasts and hits shake the view.", percent(&s.Shake, 0, 100, 5)},
			{"bob", "Head bob", "How much the view and the weapon sway as you walk.", percent(&s.Bob, 0, 100, 5)},
			{"high_contrast", "High contrast", "Makes monsters and pickups stand out from the walls.", toggle{&s.HighContrast}},
			{"game_speed", "Game speed", "Slows or hurries the whole game.", percent(&s.GameSpeed, 50, 150, 5)},
			{"hints", "Hints", "Teaches the keys as you play, then switches itself off.", toggle{&s.Hints}},
			{"record", "Record runs", "Keeps the last levels that you played under Recordings, on the title screen.", toggle{&s.Record}},
		}},
		{"Playing together", "Your name.", []Option{
			{"name", "Name", "What the others see. To type your own, use the console: name NAME", playerName{&s.Name}},
		}},
	}
}
