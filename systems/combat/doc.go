// Package combat is the phase in which hits become wounds, and wounds deaths.
// [Damage] alone takes health; every other system here works from its events, and costs nothing while there are none.
package combat
