package settings

import (
	"slices"

	"ttyrant/frontend/frame"
	"ttyrant/frontend/ui"
)

// Style hands a renderer the settings that change how a frame looks.
func (s *Settings) Style(r *frame.Renderer) {
	picture := &r.Picture
	picture.FieldOfView, picture.Brightness, picture.HighContrast = float32(s.FieldOfView), Fraction(s.Brightness), s.HighContrast
	picture.Shake, picture.Bob, picture.GameSpeed = Fraction(s.Shake), Fraction(s.Bob), Fraction(s.GameSpeed)
	r.HUD.Steady = s.Shake == 0
	r.Minimap, r.HUD.Crosshair = s.Minimap, s.CrosshairStyle()
}

// CrosshairStyle returns the style that Crosshair names.
func (s *Settings) CrosshairStyle() ui.CrosshairStyle {
	return ui.CrosshairStyle(slices.Index(ui.Cross.Choices(), s.Crosshair))
}

// Fraction converts a percentage to a factor.
func Fraction(percent int) float32 { return float32(percent) / 100 }
