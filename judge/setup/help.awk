# Lists the variables in the judge's table of options, for make help.
BEGIN { FS = "\"" }
/^ *[{]"[A-Z_]+",/ { printf "  %-17s%s\n  %-17s(%s)\n", $2, $6, "", $4 }
