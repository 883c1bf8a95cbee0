# Prints a line for each WAV file named: Snack's ESPS pitch every 10 ms, with 0 where it finds no voice.
package require sound
foreach path $argv {
    snack::sound recording -load $path
    puts [lmap frame [recording pitch -method esps] {lindex $frame 0}]
    recording destroy
}
