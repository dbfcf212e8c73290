# make help, from the judge's tables of commands and options.
BEGIN { FS = "\"" }
/^ *[{]"[a-z]+",/ { printf "make %-11s%s\n", $2, $6 }
/^ *[{]"[A-Z_]+",/ { variables = variables sprintf("  %-20s%s\n", $2 "=" $4, $8) }
END { print ENVIRON["OTHER_TARGETS"] "\n\nVariables, as in make judge SOLUTION=attempt.cpp:"; printf "%s", variables }
