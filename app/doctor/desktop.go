package doctor

import (
	"ttyrant/frontend/desktop"
	"ttyrant/frontend/input"
)

// Desktop says whether the window system can be asked for key releases, given the setting that allows it.
func Desktop(allowed bool) Finding {
	f := Finding{Topic: "Desktop keys"}
	if !allowed {
		f.Found, f.Advice = "off", "Type `set desktop_keys on` in the game's console to have releases where the terminal reports none."
		return f
	}
	keyboard, err := desktop.Open()
	if err == nil {
		defer keyboard.Close()
		_, err = keyboard.Down(input.Enter)
	}
	if err != nil {
		f.Found = "no: " + err.Error()
		return f
	}
	f.Found = desktop.Name + " answers, and gives releases once it agrees with three presses"
	return f
}
