_target_: apologies.NoApology
penalty: 1
